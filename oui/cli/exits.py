"""The exit codes. A command's function returns one."""

OK = 0
FAILED = 1
CANNOT_RUN = 2
INTERRUPTED = 130

MEANINGS = (
    (OK, "ok", "Done, or up to date. Warnings do not fail."),
    (FAILED, "failed", "An error diagnostic, stale output under --check, or a change that --fail-on refuses."),
    (CANNOT_RUN, "cannot-run", "Bad usage, a missing or invalid config, or a fault in oui itself."),
    (INTERRUPTED, "interrupted", "Stopped by Ctrl-C."),
)
