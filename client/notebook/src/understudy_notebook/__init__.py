"""`%%acp` for IPython and Jupyter: a front end of `understudy chat --json`.

Run `%load_ext understudy_notebook`, then `%%acp?`.
"""

import atexit

from IPython.core.interactiveshell import InteractiveShell

from .errors import AcpError, Interrupted
from .magic import AcpMagics

__all__ = ["AcpError", "Interrupted", "load_ipython_extension", "unload_ipython_extension"]


def load_ipython_extension(shell: InteractiveShell) -> None:
    magics = AcpMagics(shell)
    shell.register_magics(magics)
    atexit.register(magics.close)


def unload_ipython_extension(shell: InteractiveShell) -> None:
    shell.magics_manager.registry[AcpMagics.__name__].close()
