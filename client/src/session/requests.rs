//! Each request that the client makes, with the type of its reply, and the refusals that it acts on.

use crate::{accounts::Account, net::Local};
use protocol::game::{GameKind, Order};
use protocol::puzzles::{PuzzleId, Wanted};
use protocol::review::{Candidate, Review};
use protocol::wire::{
    Admin, Code, Create, GameSummary, Invitation, Page, Play, PlayerInfo, Profile, RankingOrder, RankingPage,
    RankingQuery, Refusal, Register, Reply, Request, RoomInfo, RoomRef, Secret, Snapshot, Topic,
};
use protocol::wire::{Posed, Progress, Tried};
use protocol::words::Key;
use protocol::{analysis::plies_left, phrase, player::Bot, replicado::Replicado, room_code::RoomCode};

pub const FIRST_ROWS: Page = Page { offset: None, limit: Some(40) };

/// A request whose reply is an `R`.
pub struct Ask<R> {
    pub(super) request: Request,
    pub(super) read: fn(Reply) -> Result<R, Refusal>,
}

/// Pairs a request with the one shape of reply that answers it.
macro_rules! ask {
    ($request:expr, $reply:pat => $value:expr) => {
        Ask {
            request: $request,
            read: |reply| match reply {
                $reply => Ok($value),
                Reply::Error(refusal) => Err(refusal),
                _ => Err(Code::Unknown.because(phrase!(unexpected_reply))),
            },
        }
    };
}

/// The reasons for a refusal that change what the client does next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    WrongPassword,
    JoinCodeNeeded,
    UnknownToken,
    NoSuchPlayer,
    UnexpectedReply,
}

impl Cause {
    pub fn of(refusal: &Refusal) -> Option<Self> {
        let causes = [
            (Key::wrong_password, Self::WrongPassword),
            (Key::wrong_alias_or_password, Self::WrongPassword),
            (Key::join_code_needed, Self::JoinCodeNeeded),
            (Key::wrong_join_code, Self::JoinCodeNeeded),
            (Key::unknown_token, Self::UnknownToken),
            (Key::no_such_player, Self::NoSuchPlayer),
            (Key::unexpected_reply, Self::UnexpectedReply),
        ];
        causes.into_iter().find_map(|(reason, cause)| refusal.is(reason).then_some(cause))
    }
}

/// A welcome, with the token that the client cannot do without.
pub struct SignedIn {
    pub account: Account,
    pub has_password: bool,
    pub rooms: Vec<RoomCode>,
}

/// What it changed in a room is heard like any broadcast.
fn done(request: Request) -> Ask<()> {
    ask!(request, Reply::Ok | Reply::Room(_) | Reply::Played(_) | Reply::Chat { .. } => ())
}

fn room(request: Request) -> Ask<Snapshot> {
    ask!(request, Reply::Room(state) => *state)
}

fn welcome(request: Request) -> Ask<SignedIn> {
    use protocol::wire::Welcome;
    ask!(request, Reply::Welcome(Welcome { alias, token: Some(token), has_password, rooms, .. }) => {
        SignedIn { account: Account { alias, token }, has_password, rooms }
    })
}

fn admin(local: &Local, command: Admin) -> Request {
    Request::Admin { key: local.admin_key.clone(), command }
}

pub fn ping() -> Ask<()> {
    ask!(Request::Ping, Reply::Pong => ())
}

pub fn register(form: Register) -> Ask<SignedIn> {
    welcome(Request::Register(form))
}

pub fn login(alias: String, password: Secret) -> Ask<SignedIn> {
    welcome(Request::Login { alias, password })
}

pub fn resume(account: &Account) -> Ask<SignedIn> {
    welcome(Request::Resume { token: account.token.clone() })
}

pub fn set_password(password: Secret, current: Option<Secret>) -> Ask<SignedIn> {
    welcome(Request::Password { password, current })
}

/// A pass for another device, and the seconds that it lasts.
pub fn pass() -> Ask<(Secret, u64)> {
    ask!(Request::Pass, Reply::Pass { pass, seconds } => (pass, seconds))
}

pub fn redeem(pass: Secret) -> Ask<SignedIn> {
    welcome(Request::Redeem { pass })
}

pub fn seen(code: RoomCode) -> Ask<()> {
    done(Request::Seen { room: Some(code.to_string()) })
}

pub fn logout() -> Ask<()> {
    done(Request::Logout)
}

pub fn online_players() -> Ask<Vec<PlayerInfo>> {
    ask!(Request::Players { online: true, page: FIRST_ROWS }, Reply::Players { players, .. } => players)
}

pub fn all_players() -> Ask<Vec<PlayerInfo>> {
    ask!(Request::Players { online: false, page: FIRST_ROWS }, Reply::Players { players, .. } => players)
}

pub fn rooms() -> Ask<Vec<RoomInfo>> {
    ask!(Request::Rooms(FIRST_ROWS), Reply::Rooms { rooms, .. } => rooms)
}

pub fn ranking(game: GameKind, order: RankingOrder, programs: bool, page: Page) -> Ask<RankingPage> {
    let query = RankingQuery { game: Some(game), order: Some(order), programs, page };
    ask!(Request::Ranking(query), Reply::Ranking(page) => page)
}

/// The list as it is now. It then comes again whenever it changes.
pub fn subscribe(topic: Topic) -> Ask<Reply> {
    Ask {
        request: Request::Subscribe(topic),
        read: |reply| if let Reply::Error(refusal) = reply { Err(refusal) } else { Ok(reply) },
    }
}

pub fn unsubscribe(topic: Topic) -> Ask<()> {
    done(Request::Unsubscribe(topic))
}

pub fn profile(alias: String) -> Ask<Profile> {
    ask!(Request::Profile { alias }, Reply::Profile(profile) => profile)
}

/// A page of a player's finished games, and how many there are in all.
pub fn history(alias: String, page: Page) -> Ask<(Vec<GameSummary>, usize)> {
    ask!(Request::History { alias, page }, Reply::History { games, total, .. } => (games, total))
}

pub fn create(wanted: Create) -> Ask<Snapshot> {
    room(Request::Create(wanted))
}

pub fn seek(Create { game, options, clock, .. }: Create) -> Ask<Snapshot> {
    room(Request::Seek { game, options, clock })
}

pub fn join(which: RoomRef) -> Ask<Snapshot> {
    room(Request::Join(which))
}

pub fn watch(which: RoomRef) -> Ask<Snapshot> {
    room(Request::Watch(which))
}

pub fn rematch(code: RoomCode) -> Ask<Snapshot> {
    room(Request::Rematch { room: code.to_string() })
}

pub fn retry(code: RoomCode, ply: u32) -> Ask<Snapshot> {
    room(Request::Retry { room: code.to_string(), ply, bot: None })
}

pub fn unwatch(code: RoomCode) -> Ask<()> {
    done(Request::Unwatch { room: code.to_string() })
}

pub fn decline(code: RoomCode) -> Ask<()> {
    done(Request::Decline { room: code.to_string() })
}

pub fn fill(code: RoomCode, bot: Option<Bot>) -> Ask<()> {
    done(Request::Fill { room: code.to_string(), bot })
}

pub fn play(code: RoomCode, order: Order, ply: u32, takebacks: u32) -> Ask<()> {
    done(Request::Play(Play {
        room: code.to_string(),
        text: order.to_string(),
        ply: Some(ply),
        takebacks: Some(takebacks),
    }))
}

pub fn claim(code: RoomCode) -> Ask<()> {
    done(Request::Claim { room: code.to_string() })
}

pub fn chat(code: RoomCode, text: String) -> Ask<()> {
    done(Request::Chat { room: code.to_string(), text })
}

pub fn allow_chat(code: RoomCode, on: bool) -> Ask<()> {
    done(Request::AllowChat { room: code.to_string(), on })
}

pub fn mute(alias: String, on: bool) -> Ask<()> {
    done(Request::Mute { alias, on })
}

/// A good move, after so many moves.
pub fn hint(code: RoomCode) -> Ask<(String, u32)> {
    ask!(Request::Hint { room: code.to_string() }, Reply::Hint { text, ply, .. } => (text, ply))
}

pub fn analyse(game: &Replicado) -> Ask<Vec<Candidate>> {
    let (position, plies_left) = (game.position().to_string(), plies_left(game).map(i64::from));
    ask!(Request::Analyse { position, plies_left }, Reply::Analysis { best, .. } => best)
}

pub fn review(code: RoomCode) -> Ask<Review> {
    ask!(Request::Review { room: code.to_string() }, Reply::Review { review, .. } => review)
}

/// Every request about one tournament is answered with its state.
pub fn tournament(request: Request) -> Ask<protocol::wire::TournamentState> {
    ask!(request, Reply::Tournament(state) => *state)
}

pub fn tournaments() -> Ask<Vec<protocol::wire::TournamentInfo>> {
    ask!(Request::Tournaments, Reply::Tournaments { tournaments } => tournaments)
}

/// The link to the host's pages, and for how many minutes it works.
pub fn host_link(local: &Local) -> Ask<(Secret, u64)> {
    ask!(admin(local, Admin::Link), Reply::HostLink { url, minutes } => (url, minutes))
}

pub fn puzzle(wanted: Wanted, after: Option<PuzzleId>, near: Option<i32>) -> Ask<Posed> {
    ask!(Request::Puzzle { puzzle: Some(wanted.to_string()), after, near }, Reply::Puzzle(posed) => *posed)
}

pub fn solve(puzzle: PuzzleId, moves: &[impl ToString]) -> Ask<Tried> {
    let moves = moves.iter().map(ToString::to_string).collect();
    ask!(Request::Solve { puzzle, moves }, Reply::Tried(tried) => tried)
}

pub fn progress(alias: String) -> Ask<Progress> {
    ask!(Request::Progress { alias }, Reply::Progress(progress) => *progress)
}

pub fn invite(local: &Local, anywhere: bool) -> Ask<Invitation> {
    ask!(admin(local, Admin::Invite { anywhere }), Reply::Invitation(invitation) => invitation)
}

/// The players who have an unfinished game or a challenge with another person.
pub fn games_pending(local: &Local) -> Ask<Vec<String>> {
    ask!(admin(local, Admin::Guests), Reply::Guests { pending, .. } => pending)
}

pub fn guests_playing(local: &Local) -> Ask<usize> {
    ask!(admin(local, Admin::Guests), Reply::Guests { playing, .. } => playing)
}
