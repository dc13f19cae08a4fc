;;; candor-connection.el --- The connection of `candor-mode'  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: MIT

;;; Commentary:

;; One server for all buffers, and the part of the Language Server
;; Protocol that keeps its copy of each buffer up to date.

;;; Code:

(require 'jsonrpc)
(require 'track-changes)
(require 'url-util)

(defgroup candor nil
  "Stale Java comments and admitted technical debt."
  :group 'tools)

(defcustom candor-command '("candor" "lsp")
  "The program that serves, and its arguments."
  :type '(repeat string))

(defcustom candor-settings nil
  "Settings over those of a project, as a plist, read as the server starts.
For example: (:rules (:debt/marked \"off\"))."
  :type 'plist)

(defvar candor--server nil "The connection, once a buffer has needed it.")
(defvar candor--diagnostics-hook nil "Run in a buffer whose findings have changed.")

(defvar-local candor--uri nil "The name by which the server knows this buffer.")
(defvar-local candor--version 0 "The number of changes that the server was sent.")
(defvar-local candor--tracker nil "What collects the changes that it was not yet sent.")
(defvar-local candor--diagnostics nil "The findings that it last published.")
(defvar-local candor--diagnostics-version nil "The version that those are about.")

;;;; Positions

(defun candor--width (text)
  "Count the UTF-16 code units of TEXT."
  (/ (length (encode-coding-string text 'utf-16le t)) 2))

(defun candor--position (point)
  "Give the protocol's position for POINT."
  (save-excursion
    (without-restriction
      (goto-char point)
      (list :line (1- (line-number-at-pos))
            :character (candor--width (buffer-substring-no-properties (pos-bol) point))))))

(defun candor--point (position)
  "Give the point for the protocol's POSITION."
  (save-excursion
    (without-restriction
      (goto-char (point-min))
      (forward-line (plist-get position :line))
      (let ((left (plist-get position :character)))
        (while (and (> left 0) (not (eolp)))
          (setq left (- left (if (<= #x10000 (char-after) #x10ffff) 2 1)))
          (forward-char)))
      (point))))

(defun candor--region (range)
  "Give the start and the end of the protocol's RANGE, as a pair."
  (cons (candor--point (plist-get range :start)) (candor--point (plist-get range :end))))

;;;; The server

(defun candor--options ()
  "Give the server's initialization options."
  (list :candor (or candor-settings (make-hash-table))))

(defun candor--buffers ()
  "List the buffers that the server has open."
  (match-buffers (lambda (buffer) (buffer-local-value 'candor--uri buffer))))

(defun candor--receive (_server method params)
  "Act on the server's notification METHOD, with PARAMS."
  (pcase method
    ('window/showMessage (message "%s" (plist-get params :message)))
    ('textDocument/publishDiagnostics
     (dolist (buffer (candor--buffers))
       (with-current-buffer buffer
         (when (and (equal candor--uri (plist-get params :uri))
                    (eql candor--version (plist-get params :version)))
           (setq candor--diagnostics (plist-get params :diagnostics)
                 candor--diagnostics-version candor--version)
           (run-hooks 'candor--diagnostics-hook)))))))

(defun candor--on-exit (_server)
  "Forget what a server that has ended had open."
  (setq candor--server nil)
  (when-let* ((buffers (candor--buffers)))
    (dolist (buffer buffers) (with-current-buffer buffer (candor--close)))
    (message "Candor has stopped; `candor-mode' starts it again")))

(defun candor--start ()
  "Start the server."
  (let ((server
         (jsonrpc-process-connection
          :name "candor"
          :events-buffer-config '(:size 0)
          :notification-dispatcher #'candor--receive
          :on-shutdown #'candor--on-exit
          :process (lambda ()
                     (make-process :name "candor" :command candor-command :noquery t
                                   :connection-type 'pipe :coding 'utf-8-emacs-unix
                                   :stderr (get-buffer-create "*candor stderr*"))))))
    (jsonrpc-request
     server :initialize
     (list :processId (emacs-pid) :rootUri nil :initializationOptions (candor--options)
           :capabilities '(:textDocument
                           (:codeAction
                            (:codeActionLiteralSupport (:codeActionKind (:valueSet [])))))))
    (jsonrpc-notify server :initialized (make-hash-table))
    (setq candor--server server)))

(defun candor--notify (method document &rest params)
  "Send METHOD about this buffer, with the fields in DOCUMENT and with PARAMS."
  (when (and candor--server candor--uri)
    (jsonrpc-notify candor--server method
                    `(:textDocument (:uri ,candor--uri ,@document) ,@params))))

(defun candor--request (method &rest params)
  "Ask METHOD about this buffer as it is now, with PARAMS."
  (unless candor--uri (candor--open))
  (candor--send-changes)
  (jsonrpc-request candor--server method `(:textDocument (:uri ,candor--uri) ,@params)))

;;;; A buffer's text

(defun candor--text (&optional start end)
  "Give the text from START to END, or all of it, as JSON can hold it."
  (let ((text (without-restriction
                (buffer-substring-no-properties (or start (point-min)) (or end (point-max))))))
    ;; A byte that did not decode stands as one character, and so moves no position.
    (replace-regexp-in-string "[\x3fff80-\x3fffff]" "\ufffd" text t t)))

(defun candor--change (start end before)
  "Describe that the text from START to END has replaced BEFORE."
  (if (not (stringp before))
      (list :text (candor--text))
    (let* ((from (candor--position start))
           (lines (split-string before "\n"))
           (offset (if (cdr lines) 0 (plist-get from :character)))
           (to (list :line (+ (plist-get from :line) (length (cdr lines)))
                     :character (+ offset (candor--width (car (last lines)))))))
      (list :range (list :start from :end to) :text (candor--text start end)))))

(defun candor--send-changes (&rest _)
  "Send what has changed in this buffer."
  (when-let* ((candor--tracker)
              (change (track-changes-fetch candor--tracker #'candor--change)))
    (setq candor--version (1+ candor--version))
    (candor--notify :textDocument/didChange (list :version candor--version)
                    :contentChanges (vector change))))

(defun candor--file-uri ()
  "Give the URI of this buffer's file."
  (concat "file:///" (url-hexify-string (string-trim-left buffer-file-name "/")
                                        url-path-allowed-chars)))

(defun candor--saved ()
  "Tell the server of a save, which may be under a new name."
  (candor--send-changes)
  (if (equal candor--uri (candor--file-uri))
      (candor--notify :textDocument/didSave nil)
    (candor--open)))

(defun candor--open ()
  "Have the server follow this buffer."
  (candor--close)
  (unless candor--server (candor--start))
  (setq candor--uri (candor--file-uri)
        candor--tracker (track-changes-register #'candor--send-changes :disjoint t))
  (candor--notify :textDocument/didOpen
                  (list :languageId "java" :version candor--version :text (candor--text)))
  (add-hook 'after-save-hook #'candor--saved nil t)
  (add-hook 'after-revert-hook #'candor--saved nil t)
  (add-hook 'change-major-mode-hook #'candor--close nil t)
  (add-hook 'kill-buffer-hook #'candor--close nil t))

(defun candor--close ()
  "Have the server forget this buffer."
  (candor--notify :textDocument/didClose nil)
  (when candor--tracker (track-changes-unregister candor--tracker))
  (setq candor--uri nil candor--tracker nil candor--diagnostics nil)
  (remove-hook 'after-save-hook #'candor--saved t)
  (remove-hook 'after-revert-hook #'candor--saved t))

(provide 'candor-connection)
;;; candor-connection.el ends here
