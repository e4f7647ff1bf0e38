//! Going back to an earlier move. The log only grows, so what still counts is worked out from it.

use super::{Entry, Event, Progress, Room};
use protocol::game::{Order, Step};
use protocol::phrase;
use protocol::wire::{Code, Play, Refusal};

impl Room {
    /// The entries that lead to the present position, and the moves that were taken back, each with
    /// the ply at which it was made.
    pub(super) fn history(&self) -> (Vec<&Entry>, Vec<(u32, Step)>) {
        let (mut line, mut undone, mut ply) = (Vec::<&Entry>::new(), Vec::new(), 0);
        for entry in &self.log {
            let Event::TakeBack(target) = entry.event else {
                ply += u32::from(matches!(entry.event, Event::Step(_)));
                line.push(entry);
                continue;
            };
            while ply > target
                && let Some(last) = line.pop()
            {
                if let Event::Step(step) = last.event {
                    ply -= 1;
                    undone.push((ply, step));
                }
            }
            // The offers since the last move that stands go too.
            while line.pop_if(|last| !matches!(last.event, Event::Start(_) | Event::Step(_))).is_some() {}
        }
        (line, undone)
    }

    /// Puts the position and the clocks back to where the takeback at the end of the log says.
    pub(super) fn rewind(&mut self) {
        let mut progress = Progress::new(&self.setup).expect("this room was made from the same setup");
        self.history().0.into_iter().for_each(|entry| progress.apply(entry));
        (progress.elapsed, progress.takebacks) = (self.progress.elapsed, self.progress.takebacks);
        self.progress = progress;
    }

    /// Refuses a move that was sent before the last takeback, though its `ply` has come round again.
    pub fn require_fresh(&self, play: &Play) -> Result<(), Refusal> {
        let progress = &self.progress;
        if progress.takebacks == 0 || progress.result.is_some() {
            return Ok(());
        }
        let Ok(Order::Move(mv)) = Order::read(self.setup.game, &play.text) else { return Ok(()) };
        let is_old = match play.takebacks {
            Some(seen) => seen != progress.takebacks,
            // A sender that does not count them may be sending the very move that was taken back.
            None => self.history().1.iter().any(|(ply, step)| play.ply == Some(*ply) && step.mv == mv),
        };
        (!is_old).ok_or_else(|| Code::Stale.because(phrase!(taken_back)))
    }
}
