//! A room's code is its number, shuffled with the server's secret.
//!
//! So codes never collide and need no index, yet one code tells nothing about any other.

use crate::model::room::RoomId;
use protocol::room_code::RoomCode;
use sha2::{Digest, Sha256};

const HALF_BITS: u32 = RoomCode::BITS / 2;
const HALF: u32 = (1 << HALF_BITS) - 1;
const ROUNDS: u8 = 8;

pub struct Codes {
    key: Vec<u8>,
}

impl Codes {
    pub fn new(key: Vec<u8>) -> Self {
        Self { key }
    }

    pub fn code(&self, id: RoomId) -> RoomCode {
        RoomCode::from_bits(self.shuffle(id, 0..ROUNDS))
    }

    pub fn id(&self, code: RoomCode) -> RoomId {
        self.shuffle(code.bits(), (0..ROUNDS).rev())
    }

    /// A Feistel network, which its rounds in reverse undo.
    fn shuffle(&self, bits: u32, rounds: impl Iterator<Item = u8>) -> u32 {
        let (mut left, mut right) = (bits >> HALF_BITS & HALF, bits & HALF);
        for round in rounds {
            let hash = Sha256::new_with_prefix(&self.key)
                .chain_update([round])
                .chain_update(right.to_le_bytes())
                .finalize();
            (left, right) = (right, left ^ u32::from(u16::from_le_bytes([hash[0], hash[1]])) & HALF);
        }
        right << HALF_BITS | left
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_leads_back_to_its_room_and_depends_on_the_key() {
        let (ours, theirs) = (Codes::new(vec![1; 16]), Codes::new(vec![2; 16]));
        for id in (0..500).chain([(1 << RoomCode::BITS) - 1]) {
            assert_eq!(ours.id(ours.code(id).to_string().to_lowercase().parse().unwrap()), id);
            assert_ne!(ours.code(id), theirs.code(id));
        }
    }
}
