//! The paths at which a file has values. Each is kept once, and known by its number.

use super::names::Name;
use alloc::{string::String, vec::Vec};

pub type PathId = usize;

/// What holds the records of plain text, of tables without a header, and of JSON.
pub const PLAIN: PathId = 0;
pub const UNHEADED: PathId = 1;
pub const JSON: PathId = 2;

/// Past these, keys are ids. They then share a path with the others whose names mean the same.
const MOST_PATHS: usize = 1 << 12;
const MOST_CHILDREN: usize = 200;

#[derive(Debug, Default)]
struct Path {
    parent: Option<PathId>,
    key: Vec<u8>,
    name: Name,
    children: Vec<PathId>,
}

#[derive(Debug)]
pub struct Paths(Vec<Path>);

impl Default for Paths {
    fn default() -> Self {
        Self([PLAIN, UNHEADED, JSON].map(|_| Path::default()).into())
    }
}

impl Paths {
    pub fn name(&self, path: PathId) -> Name {
        self.0[path].name
    }

    pub fn is_item(&self, path: PathId) -> bool {
        self.0[path].key == b"*"
    }

    /// Whether its name means what that of its holder does.
    pub fn is_inherited(&self, path: PathId) -> bool {
        self.0[path].parent.is_some_and(|parent| self.name(parent) == self.name(path))
    }

    /// The key `*` stands for every item of a list.
    pub fn child(&mut self, parent: PathId, key: &[u8]) -> PathId {
        let siblings = &self.0[parent].children;
        if let Some(&known) = siblings.iter().find(|&&child| self.0[child].key == key) {
            return known;
        }
        let name =
            if key == b"*" { Name::Content } else { Name::of(key) }.within(self.name(parent));
        match (self.0.len() < MOST_PATHS, siblings.len() < MOST_CHILDREN && key.len() < 100) {
            (true, true) => self.named(parent, key, name),
            (has_room, _) => self.named(if has_room { parent } else { JSON }, "…".as_bytes(), name),
        }
    }

    /// What holds the rows under a header.
    pub fn table(&mut self, header: &[u8]) -> PathId {
        self.named(UNHEADED, if self.0.len() < MOST_PATHS { header } else { b"" }, Name::Other)
    }

    /// A child whose key does not say what it is for.
    pub fn named(&mut self, parent: PathId, key: &[u8], name: Name) -> PathId {
        let is_same = |&child: &PathId| self.0[child].name == name && self.0[child].key == key;
        self.0[parent].children.iter().copied().find(is_same).unwrap_or_else(|| {
            let id = self.0.len();
            self.0[parent].children.push(id);
            self.0.push(Path { parent: Some(parent), key: key.into(), name, children: Vec::new() });
            id
        })
    }

    /// As people write it, from the record at `scope` on: `choices.*.message`.
    pub fn written(&self, path: PathId, scope: PathId) -> String {
        let key = String::from_utf8_lossy(&self.0[path].key);
        match self.0[path].parent {
            Some(parent) if parent > JSON && parent != scope && path != scope => {
                self.written(parent, scope) + "." + &key
            }
            _ => key.into(),
        }
    }
}
