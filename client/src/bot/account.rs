//! A program's account: registered at its first run, and remembered for the next.

use crate::accounts::{Account, Change};
use crate::memory::{Arrival, Memory};
use crate::session::requests::Cause;
use protocol::phrase;
use protocol::player::Alias;
use protocol::wire::{Code, Refusal, Register, Request, Secret, Welcome};
use protocol::words::{Language, Phrase};

/// What the command line says of the account.
pub struct Identity {
    pub alias: Alias,
    /// The name that the host sees.
    pub author: Option<String>,
    pub password: Option<Secret>,
    pub join_code: Option<Secret>,
}

pub struct Credentials {
    memory: Memory,
    /// Apart from the people's accounts, so that a terminal here never starts as the program.
    shelf: String,
    /// The request that signs in.
    pub request: Request,
    pub alias: String,
}

impl Credentials {
    /// The token is saved before it is sent. Registering with it again gives the same account.
    pub fn recall(identity: Identity, memory: Memory, arrival: &Arrival) -> Result<Self, Phrase> {
        let Identity { alias, author, password, join_code } = identity;
        let (alias, shelf) = (
            alias.to_string(),
            format!("programs at {}", arrival.connection.trust.identity(&arrival.address)),
        );
        let remembered =
            memory.accounts(&shelf).and_then(|accounts| Some(accounts.named(&alias)?.token.clone()));
        let token = remembered.unwrap_or_else(|| Secret(uuid::Uuid::new_v4().to_string()));
        memory.save(&shelf, Change::Use(Account { alias: alias.clone(), token: token.clone() }))?;
        if memory.accounts(&shelf).is_none() && password.is_none() {
            return Err(phrase!(bot_needs_password));
        }
        let name = author.unwrap_or_else(|| alias.clone());
        let form = Register {
            alias: alias.clone(),
            name,
            age: 1,
            password,
            token: Some(token),
            join_code: join_code.or_else(|| arrival.address.ticket.join_code.clone()),
            program: true,
        };
        Ok(Self { memory, shelf, request: Request::Register(form), alias })
    }

    pub fn accepted(&mut self, welcome: &Welcome) -> Result<(), Phrase> {
        welcome.program.ok_or_else(|| phrase!(bot_is_a_person, alias = welcome.alias))?;
        let token = welcome.token.clone().ok_or_else(|| phrase!(unexpected_reply))?;
        (self.alias, self.request) = (welcome.alias.clone(), Request::Resume { token: token.clone() });
        self.memory.save(&self.shelf, Change::Use(Account { alias: self.alias.clone(), token }))
    }

    /// Turns to the password if there is one to try, or else says what to do.
    pub fn refused(&mut self, refusal: &Refusal, language: Language) -> Result<(), Phrase> {
        let (alias, cause) = (self.alias.clone(), refusal.say(language));
        match (&self.request, refusal.code) {
            (Request::Register(Register { password: Some(password), .. }), Code::AliasTaken) => {
                self.request = Request::Login { alias, password: password.clone() };
                Ok(())
            }
            (_, Code::AliasTaken) => Err(phrase!(bot_alias_taken, alias = alias)),
            _ if Cause::of(refusal) == Some(Cause::JoinCodeNeeded) => {
                Err(phrase!(bot_join_code, cause = cause))
            }
            _ => Err(phrase!(bot_refused, alias = alias, cause = cause)),
        }
    }
}
