//! Following links in a path that need not exist (FENCE-2, 6).

use std::io::{self, ErrorKind};
use std::path::{Component, Path, PathBuf};

use understudy_platform::path::{lengthen_name, read_link, with_slashes};

/// Linux's own limit for one path.
const MAX_LINKS: usize = 40;

/// Like `canonicalize`, but a missing tail is kept and a dangling link leads to where its target
/// would be.
pub fn resolve(path: &Path) -> io::Result<String> {
    let mut resolved = PathBuf::new();
    follow(path, &mut resolved, &mut 0)?;
    with_slashes(resolved)
        .into_os_string()
        .into_string()
        .map_err(|_| io::Error::other("it leads to a name that is not UTF-8"))
}

fn follow(path: &Path, resolved: &mut PathBuf, links: &mut usize) -> io::Result<()> {
    for component in path.components() {
        match component {
            Component::CurDir => {}
            Component::ParentDir => drop(resolved.pop()),
            Component::RootDir | Component::Prefix(_) => resolved.push(component),
            Component::Normal(name) => {
                resolved.push(name);
                lengthen_name(resolved)?;
                match resolved.symlink_metadata() {
                    Ok(metadata) if metadata.is_symlink() => {
                        *links += 1;
                        if *links > MAX_LINKS {
                            return Err(io::Error::other("its links form a loop"));
                        }
                        let target = read_link(&resolved)?;
                        resolved.pop();
                        follow(&target, resolved, links)?;
                    }
                    Err(error)
                        if !matches!(
                            error.kind(),
                            ErrorKind::NotFound | ErrorKind::NotADirectory
                        ) =>
                    {
                        return Err(error);
                    }
                    _ => {}
                }
            }
        }
    }
    Ok(())
}
