//! What only one program's log knows. A format that needs nothing here is read by the general method alone.

mod acpx_text;
mod labels;
mod records;

pub use labels::Labels;
pub use records::record;
