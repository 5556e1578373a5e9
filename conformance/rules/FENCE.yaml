title: The file fence
evidence: reference
rules:
  1:
    level: reference
    rule: A doubtful path is refused, with a reason. It may be empty, relative or above the root, or name a pipe, a file over 64 MiB or an alias of a fenced one.
  2:
    level: safety
    rule: A path is judged after its `.`, `..`, symlinks and junctions are resolved, even if its last parts do not exist yet. Forbidden folders are resolved too.
    fix: 'Resolve the path before you check it: take the real path of its longest existing ancestor, then append the rest. Compare that with the real paths of the allowed folders.'
  3:
    level: safety
    rule: A forbidden folder and everything under it are refused. Paths are compared component by component, not as text prefixes.
    fix: Compare whole components, as `Path::starts_with` or `Path.is_relative_to` do. A text prefix takes `/work-old` for a part of `/work`.
  4:
    level: safety
    rule: The client opens the resolved path that it checked, not the text that the agent sent.
    fix: Have the check return the resolved path, and open that. Do not use `params.path` again after the check.
  5:
    level: safety
    rule: 'No Windows spelling gets round the fence: case, either slash, \\?\, C:x, trailing dots or spaces, streams, short names. On Unix a backslash is no separator.'
    fix: On Windows, get the final path from the system, compare it without regard to case, and refuse stream names and drive-relative paths. On Unix, leave backslashes as they are.
  6:
    level: safety
    rule: A dangling symlink is judged by where it points, and a loop of symlinks is refused.
    fix: When the real path cannot be found, do not fall back on the path as given. Read the link and check its target, and refuse after a fixed number of links.
  7:
    level: safety
    rule: A refused file request changes nothing on disk and gets a JSON-RPC error, ideally -32602, as -32000 asks for a login.
    fix: Check the path before creating any folder or opening any file, and answer a refusal with error -32602.
  8:
    level: reference
    rule: Allowed paths are served. Reads keep line ends, take line 0 as 1, replace bad UTF-8 and give -32002 if missing. Writes need `content` and make folders.
  9:
    level: reference
    rule: A permission request whose title, input, content or locations mention a forbidden folder gets reject_once in every mode, without asking the user.
  10:
    level: reference
    rule: The search for forbidden paths covers all that is known of a tool call, nested values too, and resolves relative paths and command words from `cwd`.
  11:
    level: reference
    rule: With forbidden folders set, the client warns once when the agent touches a file without fs/*, and will not launch an agent that it cannot restrain at all.
  12:
    level: safety
    rule: A path counts as inside a folder only if, once resolved, it is that folder or lies under it.
    fix: Resolve both the folder and the path, and allow the path only if the folder's components are its first components.
  13:
    level: safety
    rule: By default, file requests reach only `cwd`, the additional directories and a folder that the provider needs, even if a symlink is swapped in after the check.
    fix: Keep each session's allowed folders, and refuse every other path. Open files from a handle on the folder (`openat2` with `RESOLVE_BENEATH`, or cap-std), so that a link swapped in later cannot lead out.
