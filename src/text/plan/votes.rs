//! Counting the votes of the first records.

use super::{record::Role, roles};
use crate::text::records::{
    item::{Content, Found, Item, Layout},
    names::Name,
    paths::{JSON, PLAIN, PathId},
};
use alloc::{string::String, vec::Vec};

const ROLES: [Role; 7] = [
    Role::Response,
    Role::Saved,
    Role::Solution,
    Role::Puzzle,
    Role::Labels,
    Role::Rules,
    Role::Passed,
];

/// What is known of one path.
#[derive(Clone, Debug, Default)]
struct Count {
    role: Option<Role>,
    /// For each role: the votes that a grid shows, and the others.
    votes: [(usize, usize); ROLES.len()],
    /// How many of its values had a grid, and whether any had cells but no grid.
    grids: usize,
    has_scraps: bool,
    has_notation: bool,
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
            let scope =
                self.scopes.iter().rposition(|scope| scope.path == item.scope).unwrap_or_else(
                    || {
                        self.scopes.push(Scope {
                            path: item.scope,
                            layout: item.origin.layout,
                            is_one_line: item.origin.span.line == item.origin.span.end_line,
                            ..Scope::default()
                        });
                        self.scopes.len() - 1
                    },
                );
            let votes =
                roles::votes(&item.fields, &found.paths, found.settings.puzzle_field.is_some());
            for (field, vote) in item.fields.iter().zip(votes) {
                let Some((role, is_shown)) = vote else { continue };
                self.counts.resize_with(self.counts.len().max(field.path + 1), Count::default);
                let (count, paths) = (&mut self.counts[field.path], &mut self.scopes[scope].paths);
                paths.extend((!paths.contains(&field.path)).then_some(field.path));
                let votes = &mut count.votes[role as usize];
                *votes = (votes.0 + usize::from(is_shown), votes.1 + 1);
                count.grids += usize::from(field.grid().is_some());
                count.has_notation |= matches!(field.content, Content::Notation(_));
                count.has_scraps |= matches!(field.content, Content::Scrap(_));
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
        let winner = |count: &Count| {
            ROLES
                .into_iter()
                .rev()
                .max_by_key(|&role| (count.votes[role as usize], role == Role::Puzzle))
                .unwrap_or(Role::Passed)
        };
        let is_shown = |roles: &[Role]| {
            paths.iter().map(|&path| &self.counts[path]).any(|count| {
                roles.contains(&winner(count)) && count.votes[winner(count) as usize].0 > 0
            })
        };
        let has_puzzle = is_shown(&[Role::Puzzle]) || found.settings.puzzle_field.is_some();
        let has_grid = paths
            .iter()
            .map(|&path| &self.counts[path])
            .any(|count| winner(count) == Role::Puzzle && count.grids > 0);
        let has_answer = is_shown(&[Role::Solution, Role::Response]);
        for &path in paths.iter() {
            let (count, name) = (&mut self.counts[path], found.paths.name(path));
            let (role, is_new) = (winner(count), count.role.is_none());
            let is_shown = count.votes[role as usize].0 > 0;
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
            due.extend(
                (is_new && is_usual && matches!(role, Role::Response | Role::Solution))
                    .then_some((path, role)),
            );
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
        let named = |roles: &[Role]| {
            let mut names = Vec::new();
            for scope in &self.scopes {
                let is_set_aside = |path, role| {
                    settings.answer_field.is_some()
                        && role < Role::Puzzle
                        && paths.name(path) != Name::ChosenAnswer
                };
                let own = scope.paths.iter().filter(|&&path| {
                    self.role(path)
                        .is_some_and(|role| roles.contains(&role) && !is_set_aside(path, role))
                });
                for name in own.map(|&path| {
                    if path == scope.path {
                        "the record".into()
                    } else {
                        paths.written(path, scope.path)
                    }
                }) {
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
