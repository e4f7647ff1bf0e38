//! How hard a search tries, and the five levels.

use protocol::player::Bot;
use rand::{Rng, RngExt};
use std::time::Duration;

/// A search ends at the first of its limits that it meets, but always looks one ply ahead.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    pub depth: i32,
    pub positions: u64,
    pub time: Duration,
    /// How many plies of pieces pushed off are followed beyond `depth`.
    pub horizon: i32,
    /// Each move gets a random bonus of up to this much, so it is also the worst slip in sight.
    pub whim: i32,
}

impl Effort {
    pub const FULL: Self = Self { depth: 60, positions: u64::MAX, time: Duration::MAX, horizon: 6, whim: 4 };

    /// The effort of the level nearest to `bot`.
    pub fn of(bot: Bot) -> Self {
        Self::of_level(bot.level())
    }

    /// The effort for one move. At 2.4, four moves in ten are those of level 3, and the rest of level 2.
    pub fn for_move(bot: Bot, chance: &mut impl Rng) -> Self {
        let (level, tenths) = (bot.tenths() / 10, bot.tenths() % 10);
        Self::of_level(level + u8::from(tenths > 0 && chance.random_ratio(tenths.into(), 10)))
    }

    fn of_level(level: u8) -> Self {
        let full = Self::FULL.within(Duration::from_secs(1));
        match level {
            // The weak end of the following bot. It takes a win in one, and little else on purpose.
            0 => Self { depth: 1, horizon: 0, whim: 2000, ..full },
            // Never looks at the reply, so it leaves pieces to be pushed off.
            1 => Self { depth: 1, horizon: 0, whim: 400, ..full },
            2 => Self { depth: 1, horizon: 1, whim: 200, ..full },
            3 => Self { depth: 2, whim: 80, ..full },
            4 => Self { depth: 4, positions: 10_000, whim: 25, ..full },
            _ => full,
        }
    }

    #[must_use]
    pub fn within(self, time: Duration) -> Self {
        Self { time: self.time.min(time), ..self }
    }
}
