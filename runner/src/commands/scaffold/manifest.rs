//! Edits to a `Cargo.toml` that keep its layout and its comments.

use toml_edit::{Array, DocumentMut, InlineTable, Item};

pub(super) struct Manifest(DocumentMut);

impl Manifest {
    pub(super) fn parse(text: &str) -> Result<Self, String> {
        text.parse().map(Self).map_err(|error: toml_edit::TomlError| error.message().into())
    }

    pub(super) fn add_dependency(
        &mut self,
        table: &[&str],
        package: &str,
        source: InlineTable,
    ) -> Result<(), String> {
        let dependencies = self.item(table).and_then(Item::as_table_like_mut);
        let dependencies =
            dependencies.ok_or_else(|| format!("it has no [{}]", table.join(".")))?;
        match dependencies.insert(package, toml_edit::value(source)) {
            Some(_) => Err(format!("it already names {package}")),
            None => Ok(()),
        }
    }

    /// The array at these keys, if there is one.
    pub(super) fn array(&mut self, keys: &[&str]) -> Option<&mut Array> {
        self.item(keys)?.as_array_mut()
    }

    /// Looking for a missing key would add it, so the way is looked along first.
    fn item(&mut self, keys: &[&str]) -> Option<&mut Item> {
        keys.iter().try_fold(self.0.as_item(), |item, key| item.get(key))?;
        keys.iter().try_fold(self.0.as_item_mut(), |item, key| item.get_mut(key))
    }

    pub(super) fn text(&self) -> String {
        self.0.to_string()
    }
}
