;;; candor.el --- Stale Java comments and admitted debt  -*- lexical-binding: t; -*-

;; Version: 0.1.0
;; Package-Requires: ((emacs "30.1"))
;; Keywords: languages, tools
;; SPDX-License-Identifier: MIT

;;; Commentary:

;; Runs the Candor language server beside your Java server.
;;
;; With lsp-mode, loading this file registers Candor as an add-on.
;;
;; Eglot runs one server in a buffer, and that is usually jdtls.  So
;; `candor-mode' has a connection of its own: findings join Eglot's in
;; Flymake, and `candor-fix' offers their fixes.  It also works alone.
;;
;; Either way, `candor-explain' paints the words that make a comment
;; stale, or make it read as debt.

;;; Code:

(require 'candor-connection)
(require 'flymake)
(require 'seq)

;;;; Findings

(defvar-local candor--report nil
  "The function that Flymake last gave for reporting.")

(defun candor--diagnostic (diagnostic)
  "Make a Flymake diagnostic of the protocol's DIAGNOSTIC."
  (let ((region (candor--region (plist-get diagnostic :range))))
    (flymake-make-diagnostic
     (current-buffer) (car region) (cdr region)
     (pcase (plist-get diagnostic :severity) (1 :error) (2 :warning) (_ :note))
     (format "%s [%s]" (plist-get diagnostic :message) (plist-get diagnostic :code)))))

(defun candor--show-diagnostics ()
  "Replace Candor's findings in Flymake."
  (when (and candor--report flymake-mode)
    (save-restriction
      (widen)
      (funcall candor--report (seq-map #'candor--diagnostic candor--diagnostics)
               :region (cons (point-min) (point-max))))))

(defun candor-flymake (report &rest _)
  "Give Candor's findings to Flymake, through REPORT."
  (setq candor--report report)
  (candor--send-changes)
  ;; After an edit their ranges are out of date, and new ones are on their way.
  (when (eql candor--diagnostics-version candor--version)
    (candor--show-diagnostics)))

(defun candor--join-flymake ()
  "Be one of Flymake's backends.
Eglot replaces the list of them, so this is needed after it too."
  (add-hook 'flymake-diagnostic-functions #'candor-flymake nil t)
  (if flymake-mode (flymake-start) (flymake-mode 1)))

;;;###autoload
(define-minor-mode candor-mode
  "Show Candor's findings in this file, beside those of Eglot."
  :lighter " Candor"
  :group 'candor
  (cond
   ((and candor-mode (not buffer-file-name)) (setq candor-mode nil))
   (candor-mode
    (condition-case problem
        (progn (candor--open)
               (add-hook 'candor--diagnostics-hook #'candor--show-diagnostics nil t)
               (add-hook 'eglot-managed-mode-hook #'candor--join-flymake nil t)
               (candor--join-flymake))
      ;; An error in a mode's hook would stop the rest of it.
      (error (setq candor-mode nil)
             (message "Candor did not start: %s" (error-message-string problem)))))
   (t
    (candor--close)
    (candor--show-diagnostics)
    (setq candor--report nil)
    (remove-hook 'eglot-managed-mode-hook #'candor--join-flymake t)
    (remove-hook 'flymake-diagnostic-functions #'candor-flymake t))))

;;;; Fixes

(defun candor--apply (edits)
  "Make the protocol's EDITS in this buffer, as one change."
  (save-excursion
    (save-restriction
      (widen)
      (atomic-change-group
        (pcase-dolist (`((,start . ,end) . ,text)
                       (nreverse
                        (sort (seq-map (lambda (edit)
                                         (cons (candor--region (plist-get edit :range))
                                               (plist-get edit :newText)))
                                       edits)
                              :key #'caar)))
          (goto-char start)
          (delete-region start end)
          (insert text))))))

;;;###autoload
(defun candor-fix ()
  "Choose one of Candor's fixes for the comment at point, and apply it."
  (interactive)
  (unless candor-mode (user-error "This needs `candor-mode'"))
  (let* ((here (candor--position (point)))
         (tick (buffer-chars-modified-tick))
         (actions (seq-map (lambda (action) (cons (plist-get action :title) action))
                           (candor--request :textDocument/codeAction
                                            :range (list :start here :end here)
                                            :context '(:diagnostics []))))
         (titles (or (mapcar #'car actions) (user-error "Candor has no fix here")))
         (action (cdr (assoc (completing-read "Fix: " titles nil t nil nil titles) actions)))
         (command (plist-get action :command)))
    (unless (= tick (buffer-chars-modified-tick))
      (user-error "The text has changed since that fix was offered"))
    (if command
        (apply #'candor--request :workspace/executeCommand command)
      (candor--apply (cadr (plist-get (plist-get action :edit) :changes))))))

;;;; The heat map

(defface candor-hot '((t :background "#c62828" :foreground "#ffffff"))
  "For the words that count most." :group 'candor)
(defface candor-warm '((t :background "#f59e0b" :foreground "#000000"))
  "For words that count." :group 'candor)
(defface candor-mild '((t :background "#fde68a" :foreground "#000000"))
  "For words that count a little." :group 'candor)

(defconst candor--heats '((0.7 . candor-hot) (0.35 . candor-warm) (0.1 . candor-mild))
  "Each face, after the share of the strongest score that a word needs for it.")

(declare-function lsp-find-workspace "ext:lsp-mode")
(declare-function lsp-request "ext:lsp-mode")
(declare-function lsp--text-document-position-params "ext:lsp-mode")
(defvar lsp--cur-workspace)

(defun candor--attributions ()
  "Ask for the scores of the comment at point, as a plist."
  (if candor-mode
      (candor--request :candor/attributions :position (candor--position (point)))
    (let ((lsp--cur-workspace
           (or (and (bound-and-true-p lsp-mode) (lsp-find-workspace 'candor buffer-file-name))
               (user-error "Candor is not running in this buffer"))))
      ;; lsp-mode gives hash tables or plists, as it was built.
      (when-let* ((found (lsp-request "candor/attributions" (lsp--text-document-position-params))))
        (json-parse-string (json-serialize found :null-object nil)
                           :object-type 'plist :null-object nil)))))

(defun candor-clear (&rest _)
  "Remove the heat map."
  (interactive)
  (remove-hook 'before-change-functions #'candor-clear t)
  (without-restriction (remove-overlays nil nil 'candor-heat t)))

;;;###autoload
(defun candor-explain ()
  "Paint the words that make the comment at point stale, or read as debt.
The colours stay until the buffer changes."
  (interactive)
  (candor-clear)
  (let* ((found (or (candor--attributions) (user-error "There is no comment with prose here")))
         (tokens (plist-get found :tokens))
         (strongest (seq-max (seq-map (lambda (token) (plist-get token :score)) tokens))))
    (seq-doseq (token tokens)
      ;; Deleted code has no range.
      (when-let* ((range (plist-get token :range))
                  (score (plist-get token :score))
                  ((> score 0))
                  (heat (seq-find (lambda (heat) (>= score (* (car heat) strongest))) candor--heats))
                  (region (candor--region range))
                  (overlay (make-overlay (car region) (cdr region))))
        (overlay-put overlay 'candor-heat t)
        (overlay-put overlay 'priority 100)
        (overlay-put overlay 'face (cdr heat))))
    (add-hook 'before-change-functions #'candor-clear nil t)
    (message "Candor: %s, by the model: %d%%"
             (plist-get found :kind) (min 99 (round (* 100 (plist-get found :probability)))))))

;;;; lsp-mode

(declare-function lsp-register-client "ext:lsp-mode")
(declare-function lsp-stdio-connection "ext:lsp-mode")
(declare-function lsp-activate-on "ext:lsp-mode")
(declare-function make-lsp-client "ext:lsp-mode")

(with-eval-after-load 'lsp-mode
  (lsp-register-client
   (make-lsp-client :server-id 'candor
                    :add-on? t
                    :new-connection (lsp-stdio-connection (lambda () candor-command))
                    :activation-fn (lsp-activate-on "java")
                    :initialization-options #'candor--options)))

(provide 'candor)
;;; candor.el ends here
