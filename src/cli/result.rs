//! Saving a new certificate and printing what it proves.

use super::output::{self, OutputFile};
use crate::proof::certified::Certified;
use crate::runtime::error::Result;
use crate::runtime::text::one_line;
use serde_json::{Value, json};

/// A certificate that is finished, and what became of its file.
pub(super) struct Finished<'a> {
    certified: &'a Certified,
    file: Option<&'a OutputFile>,
    /// A failure is reported last, so that it does not cost the result of a long search.
    pub saving: Result<()>,
}

impl<'a> Finished<'a> {
    pub fn save(certified: &'a Certified, file: Option<&'a OutputFile>) -> Finished<'a> {
        let saving = file.map_or(Ok(()), |file| file.write(certified.bytes()));
        Finished { certified, file, saving }
    }

    /// Prints the statement's fields, together with those of this object.
    pub fn print_json(&self, mut object: Value) -> Result<()> {
        object["statement"] = json!(self.certified.verified().to_string());
        object["digest"] = json!(self.certified.digest());
        object["bytes"] = json!(self.certified.bytes().len());
        output::print_line(object)
    }

    pub fn print(&self) -> Result<()> {
        let fate = match (self.file, &self.saving) {
            (None, _) => "not saved (use -o)".into(),
            (Some(_), Err(_)) => "NOT SAVED".into(),
            (Some(file), Ok(())) => format!("saved as {}", one_line(file.path.display())),
        };
        let (statement, bytes) = (self.certified.verified(), self.certified.bytes().len());
        output::print_line(format_args!(
            "{statement}\ncertificate: {bytes} bytes, verified, {fate}"
        ))
    }
}
