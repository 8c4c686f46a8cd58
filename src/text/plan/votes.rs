//! Counting the votes of the first records.

use super::record::Role;
use super::roles::{self, Vote};
use crate::text::records::{
    item::{Content, Field, Found, Item, Layout, Origin},
    names::Name,
    paths::{JSON, PLAIN, PathId},
};
use alloc::{string::String, vec::Vec};
use core::cmp::Reverse;

/// What is known of one path.
#[derive(Clone, Debug, Default)]
struct Count {
    role: Option<Role>,
    /// For each role that has any: the votes that a grid shows, and all of them.
    votes: Vec<(Role, usize, usize)>,
    /// How many of its values had a grid, and whether any had cells but no grid.
    grids: usize,
    has_scraps: bool,
    has_notation: bool,
}

impl Count {
    fn add(&mut self, (role, is_shown): Vote, field: &Field) {
        match self.votes.iter_mut().find(|votes| votes.0 == role) {
            Some(votes) => *votes = (role, votes.1 + usize::from(is_shown), votes.2 + 1),
            None => self.votes.push((role, is_shown.into(), 1)),
        }
        self.grids += usize::from(field.grid().is_some());
        self.has_notation |= matches!(field.content, Content::Notation(_));
        self.has_scraps |= matches!(field.content, Content::Scrap(_));
    }

    /// A tie goes to the puzzle, or else to the earlier role.
    fn winner(&self) -> Vote {
        let rank = |&&(role, shown, all): &&_| (shown, all, role == Role::Puzzle, Reverse(role));
        let best = self.votes.iter().max_by_key(rank);
        best.map_or((Role::Passed, false), |&(role, shown, _)| (role, shown > 0))
    }
}

/// The records of one list or table.
#[derive(Clone, Debug, Default)]
pub struct Scope {
    pub path: PathId,
    layout: Layout,
    is_one_line: bool,
    paths: Vec<PathId>,
    /// A record that lacks one of these has that answer missing.
    pub due: Vec<(PathId, Role)>,
}

#[derive(Debug, Default)]
pub struct Plan {
    counts: Vec<Count>,
    pub scopes: Vec<Scope>,
    /// In plain text, puzzles and complete grids take turns.
    pub has_turns: bool,
    /// In plain text, a list of solutions follows one of puzzles.
    pub has_lists: bool,
    /// In plain text, the records have numbers between them.
    pub has_remarks: bool,
}

/// The plan in words.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    /// `table`, `json`, `json-lines`, `markup` or `text`.
    pub container: &'static str,
    /// The paths of the puzzles.
    pub puzzles: Vec<String>,
    /// The paths of a model's or a player's answers.
    pub responses: Vec<String>,
    /// The paths of the other grids that are checked.
    pub solutions: Vec<String>,
    /// The paths that state rules.
    pub rules: Vec<String>,
    /// The paths of copies of the puzzle, and of answers that are no grids.
    pub passed_over: Vec<String>,
}

impl Plan {
    pub fn role(&self, path: PathId) -> Option<Role> {
        self.counts.get(path)?.role
    }

    pub fn scope(&self, path: PathId) -> Option<&Scope> {
        self.scopes.iter().rfind(|scope| scope.path == path)
    }

    /// Whether the record has a grid at a path that the plan does not have.
    pub fn is_short_of(&self, item: &Item) -> bool {
        let is_telling = |content: &Content| {
            !matches!(content, Content::Blank | Content::Words | Content::Scrap(_))
        };
        item.fields
            .iter()
            .any(|field| self.role(field.path).is_none() && is_telling(&field.content))
    }

    /// Adds the paths of these records. Those that have a role keep it.
    pub fn extend(&mut self, items: &[Item], found: &Found) {
        let known = self.scopes.len();
        for item in items {
            if self.scope(item.scope).is_none() {
                let Origin { layout, ref span, .. } = item.origin;
                let is_one_line = span.line == span.end_line;
                self.scopes.push(Scope {
                    path: item.scope,
                    layout,
                    is_one_line,
                    ..Scope::default()
                });
            }
            let scope = self.scopes.iter_mut().rfind(|scope| scope.path == item.scope);
            let Some(Scope { paths, .. }) = scope else { continue };
            let votes =
                roles::votes(&item.fields, &found.paths, found.settings.puzzle_field.is_some());
            for (field, vote) in item.fields.iter().zip(votes) {
                let Some(vote) = vote else { continue };
                self.counts.resize_with(self.counts.len().max(field.path + 1), Count::default);
                self.counts[field.path].add(vote, field);
                paths.extend((!paths.contains(&field.path)).then_some(field.path));
            }
        }
        for scope in 0..self.scopes.len() {
            let records = items.iter().filter(|item| item.scope == self.scopes[scope].path).count();
            if records > 0 {
                self.settle(scope, if scope < known { None } else { Some(records) }, found);
            }
        }
    }

    /// Only the first records of a scope, of which there are `records`, make an answer due.
    fn settle(&mut self, scope: usize, records: Option<usize>, found: &Found) {
        let Scope { paths, due, .. } = &mut self.scopes[scope];
        let counts = || paths.iter().map(|&path| &self.counts[path]);
        let is_shown = |role: Role| counts().any(|count| count.winner() == (role, true));
        let has_puzzle = is_shown(Role::Puzzle) || found.settings.puzzle_field.is_some();
        let has_grid = counts().any(|count| count.winner().0 == Role::Puzzle && count.grids > 0);
        let has_answer = is_shown(Role::Solution) || is_shown(Role::Response);
        for &path in paths.iter() {
            let (count, name) = (&mut self.counts[path], found.paths.name(path));
            let ((role, is_shown), is_new) = (count.winner(), count.role.is_none());
            let role = *count.role.get_or_insert(match role {
                Role::Puzzle if !is_shown && count.grids == 0 && (has_puzzle || has_grid) => {
                    Role::Passed
                }
                Role::Puzzle if is_shown || !has_puzzle => role,
                Role::Puzzle if !name.is_puzzle() || found.settings.puzzle_field.is_some() => {
                    Role::Solution
                }
                // Beside a whole solution, an answer may be just a few of its digits.
                Role::Solution if !is_shown && has_answer && count.has_scraps => Role::Passed,
                _ => role,
            });
            let is_named = matches!(name, Name::Response | Name::Solution);
            let is_usual = records.is_some_and(|records| is_named || 2 * count.grids >= records);
            if is_new && is_usual && matches!(role, Role::Response | Role::Solution) {
                due.push((path, role));
            }
        }
    }

    pub fn summary(&self, Found { paths, settings, .. }: &Found) -> Option<Summary> {
        let container = match self.scopes.first()? {
            Scope { layout: Layout::Row { .. }, .. } => "table",
            Scope { path: PLAIN, layout: Layout::Part, .. } if !self.has_lists => "markup",
            Scope { path: PLAIN, .. } => "text",
            Scope { path: JSON, layout: Layout::Object, is_one_line: true, .. } => "json-lines",
            _ => "json",
        };
        let is_set_aside = |path, role| {
            settings.answer_field.is_some()
                && role < Role::Puzzle
                && paths.name(path) != Name::ChosenAnswer
        };
        let name = |path, scope| {
            if path == scope { "the record".into() } else { paths.written(path, scope) }
        };
        let named = |roles: &[Role]| {
            let mut names = Vec::new();
            for scope in &self.scopes {
                let is_wanted = |&&path: &&PathId| {
                    self.role(path)
                        .is_some_and(|role| roles.contains(&role) && !is_set_aside(path, role))
                };
                for name in scope.paths.iter().filter(is_wanted).map(|&path| name(path, scope.path))
                {
                    // More of them tell nobody anything.
                    names.extend((names.len() < 8 && !names.contains(&name)).then_some(name));
                }
            }
            names
        };
        let has_notation = |count: &Count| count.has_notation && count.role == Some(Role::Puzzle);
        let notation =
            self.counts.iter().any(has_notation).then(|| "the puzzles themselves".into());
        let turns = self.has_turns.then(|| "the complete grids after each puzzle".into());
        Some(Summary {
            container,
            puzzles: named(&[Role::Puzzle]),
            responses: named(&[Role::Response, Role::Saved]),
            solutions: named(&[Role::Solution]).into_iter().chain(turns).collect(),
            rules: notation
                .map_or_else(|| named(&[Role::Rules, Role::Labels]), |words| [words].into()),
            passed_over: named(&[Role::Passed]),
        })
    }
}
