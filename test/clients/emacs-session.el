;;; What a user does, in order, under each client. It prints what they saw.  -*- lexical-binding: t; -*-

(require 'candor)

(defun session-await (what test)
  "Wait for TEST. Batch Emacs is never idle, so this runs the idle timers too."
  (let ((deadline (+ (float-time) 90)) found)
    (while (not (setq found (funcall test)))
      (when (> (float-time) deadline) (error "Timed out waiting for %s" what))
      (accept-process-output nil 0.05)
      (mapc #'timer-event-handler (copy-sequence timer-idle-list)))
    found))

(defun session-finding (words)
  (seq-find (lambda (each) (string-search words (flymake-diagnostic-text each)))
            (flymake-diagnostics)))

(defun session-painted (face)
  (seq-keep (lambda (overlay)
              (and (eq (overlay-get overlay 'face) face)
                   (buffer-substring-no-properties (overlay-start overlay) (overlay-end overlay))))
            (overlays-in (point-min) (point-max))))

(defun session-go (words)
  (goto-char (point-min))
  (search-forward words)
  (goto-char (match-beginning 0)))

(defun session-run (fix)
  (session-await "debt" (lambda () (flymake-start) (session-finding "Reads as")))
  (session-go "hack")
  (candor-explain)
  (let ((hot (session-painted 'candor-hot)) stale seen)
    (session-go "int dx")
    (delete-char 6)
    (insert "int cols")
    (save-buffer)
    (setq stale (session-await "the stale comment" (lambda () (session-finding "is now")))
          seen (list :hot (vconcat hot)
                     :left (length (session-painted 'candor-hot))
                     :message (flymake-diagnostic-text stale)
                     :underlined (buffer-substring-no-properties (flymake-diagnostic-beg stale)
                                                                 (flymake-diagnostic-end stale))))
    (session-go "dx")
    (let ((completing-read-function (lambda (_prompt choices &rest _)
                                      (car (all-completions "Change" choices)))))
      (call-interactively fix))
    (session-await "the fix" (lambda () (not (session-finding "is now"))))
    (save-buffer)
    (princ (json-serialize seen))))

(defun session-alone ()
  (add-hook 'java-mode-hook #'candor-mode)
  (find-file "Cursor.java")
  (session-run #'candor-fix))

(defun session-eglot ()
  (require 'eglot)
  (add-hook 'java-mode-hook #'candor-mode)
  (find-file "Cursor.java")
  (let ((eglot-sync-connect t) (eglot-connect-timeout 90))
    (eglot '(java-mode) (project-current) 'eglot-lsp-server
           (list "jdtls" "-data" (expand-file-name "~/jdtls")) '("java")))
  (unless (and (eglot-managed-p) (memq 'eglot-flymake-backend flymake-diagnostic-functions))
    (error "Eglot is not at work"))
  ;; Left to end by itself, jdtls goes on writing to a folder that the test is deleting.
  (let ((jdtls (process-id (jsonrpc--process (eglot-current-server)))))
    (add-hook 'kill-emacs-hook (lambda () (signal-process (- jdtls) 'KILL))))
  (session-run #'candor-fix))

(defun session-lsp-mode ()
  (setq lsp-client-packages nil
        lsp-auto-guess-root t
        lsp-diagnostics-provider :flymake
        lsp-enable-snippet nil
        lsp-completion-provider :none)
  (dolist (feature '(lsp-mode lsp-diagnostics lsp-completion lsp-headerline lsp-lens lsp-modeline))
    (require feature))
  (find-file "Cursor.java")
  (lsp)
  (session-run #'lsp-execute-code-action))
