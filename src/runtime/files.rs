//! Output files: never half written, and never in the place of an input.

use super::error::{Error, Result, usage};
pub(crate) use super::lock::with_lock;
use super::unfinished;
use std::fs::{File, OpenOptions};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use tempfile::NamedTempFile;

const MOST_LINKS: usize = 40;

/// Where an output path leads, after any symbolic links.
#[derive(PartialEq, Eq)]
pub(crate) enum Destination {
    /// One of this process's open descriptors, as with `/dev/stdout`. The shell chose its file.
    Descriptor(u32),
    /// A device or a named pipe.
    Device(PathBuf),
    /// A regular file, which need not exist yet.
    File(PathBuf),
}

impl Destination {
    pub const STANDARD_OUTPUT: Destination = Destination::Descriptor(1);

    pub fn of(path: &Path) -> io::Result<Destination> {
        let descriptors = Path::new("/dev/fd").canonicalize().ok();
        let mut path = std::path::absolute(path)?;
        for _ in 0..MOST_LINKS {
            let (Some(folder), Some(name)) = (path.parent(), path.file_name()) else {
                return Err(ErrorKind::IsADirectory.into());
            };
            let folder = folder.canonicalize().map_err(|cause| match cause.kind() {
                ErrorKind::NotFound => io::Error::other("its folder does not exist"),
                _ => cause,
            })?;
            let place = folder.join(name);
            match (place.symlink_metadata(), name.to_string_lossy().parse()) {
                (Ok(_), Ok(number)) if Some(&folder) == descriptors.as_ref() => {
                    return Ok(Destination::Descriptor(number));
                }
                (Ok(found), _) if found.is_symlink() => path = folder.join(place.read_link()?),
                (Ok(found), _) if !found.is_file() => return Ok(Destination::Device(place)),
                (Err(cause), _) if cause.kind() != ErrorKind::NotFound => return Err(cause),
                _ => return Ok(Destination::File(place)),
            }
        }
        Err(io::Error::other("too many symbolic links"))
    }
}

fn cannot_write(path: &Path) -> impl Fn(io::Error) -> Error {
    move |cause| Error::file(path, format!("cannot write: {cause}"))
}

/// Refuses, before any long search, an output that is an input or that cannot be written.
pub(crate) fn check_output(output: &Path, inputs: &[impl AsRef<Path>]) -> Result<Destination> {
    if output == Path::new("-") {
        return usage("an output needs the name of a file, not `-`");
    }
    if output.is_dir() || output.to_string_lossy().ends_with(std::path::is_separator) {
        return Err(Error::file(output, "cannot write: this is a folder"));
    }
    if output.is_file() && inputs.iter().any(|input| is_same_file(input.as_ref(), output)) {
        return Err(Error::file(output, "this is an input, and will not be overwritten"));
    }
    let destination = Destination::of(output).map_err(cannot_write(output))?;
    if let Destination::File(place) = &destination {
        unfinished::create_in(folder_of(place)).map_err(cannot_write(output))?;
        if place.exists() {
            OpenOptions::new().write(true).open(place).map_err(cannot_write(output))?;
        }
    }
    Ok(destination)
}

fn is_same_file(input: &Path, output: &Path) -> bool {
    // Linux resolves this name to the file that the shell redirected, if there is one.
    let input = if input == Path::new("-") { Path::new("/dev/stdin") } else { input };
    matches!((input.canonicalize(), output.canonicalize()), (Ok(a), Ok(b)) if a == b)
}

/// A file is written beside its place and then renamed, so that the old one survives any failure.
pub(crate) fn write_file(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || match Destination::of(path)? {
        Destination::File(place) => finish(written_beside(&place, bytes)?, &place),
        Destination::Descriptor(_) | Destination::Device(_) => {
            OpenOptions::new().append(true).open(path)?.write_all(bytes)
        }
    };
    write().map_err(cannot_write(path))
}

/// The same, unless the file exists: then it is left alone, and this gives false. Of several
/// processes only one succeeds, on any nodes and with no need of locks.
pub(crate) fn write_new_file(path: &Path, bytes: &[u8]) -> Result<bool> {
    let write = || {
        let Destination::File(place) = Destination::of(path)? else { return Ok(false) };
        match written_beside(&place, bytes)?.persist_noclobber(&place) {
            Ok(_) => sync_folder(folder_of(&place)).map(|()| true),
            Err(failure) if failure.error.kind() == ErrorKind::AlreadyExists => Ok(false),
            // Some file systems have neither hard links nor a rename that refuses to replace.
            Err(_) if place.exists() => Ok(false),
            Err(failure) => finish(failure.file, &place).map(|()| true),
        }
    };
    write().map_err(cannot_write(path))
}

/// Writes a new file, or finds these bytes there already. Gives false if it holds others.
pub(crate) fn write_unless_different(path: &Path, bytes: &[u8]) -> Result<bool> {
    Ok(write_new_file(path, bytes)? || std::fs::read(path).is_ok_and(|found| found == bytes))
}

fn written_beside(place: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let mut file = unfinished::create_in(folder_of(place))?;
    if let Ok(existing) = place.metadata() {
        file.as_file().set_permissions(existing.permissions())?;
    }
    file.as_file_mut().write_all(bytes)?;
    file.as_file().sync_data()?;
    Ok(file)
}

fn finish(file: NamedTempFile, place: &Path) -> io::Result<()> {
    file.persist(place).map_err(|failure| failure.error)?;
    sync_folder(folder_of(place))
}

fn folder_of(place: &Path) -> &Path {
    place.parent().unwrap_or(place)
}

/// Until its folder is synced, a power cut can undo a new name. Not every folder can be opened or synced.
fn sync_folder(folder: &Path) -> io::Result<()> {
    use ErrorKind::{InvalidInput, PermissionDenied, Unsupported};
    match File::open(folder).and_then(|folder| folder.sync_all()) {
        Err(cause) if matches!(cause.kind(), InvalidInput | PermissionDenied | Unsupported) => {
            Ok(())
        }
        result => result,
    }
}

/// Also creates those missing above it. Each is synced, to survive a power cut as its files do.
pub(crate) fn create_folder(path: &Path) -> Result<()> {
    let create = || {
        let path = std::path::absolute(path)?;
        let missing: Vec<_> = path.ancestors().take_while(|folder| !folder.exists()).collect();
        std::fs::create_dir_all(&path)?;
        missing.into_iter().try_for_each(|folder| sync_folder(folder_of(folder)))
    };
    create().map_err(|cause| Error::file(path, cause))
}
