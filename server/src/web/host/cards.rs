//! The login cards to print, and the page that a card's QR code opens.

use super::address;
use crate::web::{account::Fields, qr, visitor::Visitor};
use askama::Template;
use axum::response::Response;
use protocol::wire::{LoginCard, Secret};
use protocol::{phrase, player::alias_key, words::Word};

#[derive(Template)]
#[template(path = "host/cards.html")]
struct Cards<'a> {
    v: &'a Visitor,
    site: String,
    cards: Vec<LoginCard>,
}

impl Cards<'_> {
    fn qr_code(&self, card: &LoginCard, secret: &Secret) -> String {
        qr::svg(&format!("{}{}&secret={}", self.site, address("card", "alias", &card.alias), secret.0))
    }

    fn without_a_card(&self) -> Option<String> {
        let missing = self.cards.iter().filter(|card| card.password.is_none() && !self.v.is(&card.alias));
        let aliases: Vec<_> = missing.map(|card| card.alias.as_str()).collect();
        (!aliases.is_empty()).then(|| self.v.say(&phrase!(web_host_no_card, aliases = aliases.join(", "))))
    }
}

pub async fn print(v: Visitor) -> Response {
    let page = async {
        let mut cards = v.powers()?.cards(v.given("group").as_deref()).await?;
        if let Some(alias) = v.given("alias") {
            cards.retain(|card| alias_key(&card.alias) == alias_key(&alias));
        }
        Ok(Cards { v: &v, site: v.invitation().url, cards })
    };
    v.show(page.await)
}

#[derive(Template)]
#[template(path = "host/card.html")]
struct Scanned<'a> {
    v: &'a Visitor,
    fields: Fields,
}

/// Only a press logs in, so that no link can put someone in another's account.
pub async fn log_in(v: Visitor) -> Response {
    let mut fields = Fields::blank(&v);
    (fields.alias, fields.password) =
        (v.given("alias").unwrap_or_default(), v.given("secret").unwrap_or_default());
    v.show(Ok(Scanned { v: &v, fields }))
}
