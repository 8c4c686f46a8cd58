//! Where the clues outside the board stand, so that none covers another.

use super::geometry::{Point, along, of_step};
use crate::variant::{drawings::middle_of, kind::Kind, layout::Layout, rule::Rule};

/// From one clue to the next behind it.
const RING: i32 = 740;

pub struct Outside {
    pub middle: Point,
    /// Its way into the board, from one cell to the next.
    pub way: Point,
    /// The side to which its number has to move, since another little killer starts there too.
    pub aside: Option<Point>,
}

impl Outside {
    /// Little killers have the place next to the board. Other clues there stand in a row behind it.
    pub fn of(rules: &[Rule], index: usize, layout: Layout) -> Self {
        let (rule, is_diagonal) = (&rules[index], rules[index].kind == Kind::LittleKiller);
        let (place, way) = rule.entrance(layout).unwrap_or_default();
        let is_shared = rules
            .iter()
            .filter(|other| other.kind == Kind::LittleKiller && other.cells != rule.cells)
            .any(|other| other.entrance(layout).is_some_and(|(own, _)| own == place));
        let is_in_front = |other: &&Rule| other.kind.is_outside() && other.cells == rule.cells;
        let rings = rules[..index].iter().filter(is_in_front).count() as i32
            + i32::from(is_shared && !is_diagonal);

        let is_beside_a_row = (0..layout.0 as isize).contains(&place.0);
        let aside = of_step(if is_beside_a_row { (way.0, 0) } else { (0, way.1) });
        Self {
            middle: along(middle_of(place), of_step(way), 50 - RING * rings),
            way: of_step(way),
            aside: (is_shared && is_diagonal).then_some(aside),
        }
    }
}
