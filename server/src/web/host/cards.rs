//! The login cards to print, and the page that a card's QR code opens.

use super::address;
use crate::live::aside;
use crate::web::{account::Fields, qr, visitor::Visitor};
use askama::Template;
use axum::response::Response;
use protocol::wire::LoginCard;
use protocol::{phrase, player::alias_key, words::Word};

#[derive(Template)]
#[template(path = "host/cards.html")]
struct Cards<'a> {
    v: &'a Visitor,
    site: String,
    cards: Vec<LoginCard>,
    /// One for each card that has a secret.
    qr_codes: Vec<Option<String>>,
}

impl Cards<'_> {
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
        let site = v.invitation().url;
        let link = |LoginCard { alias, password, .. }: &LoginCard| {
            Some(format!("{site}{}&secret={}", address("card", "alias", alias), password.as_ref()?.0))
        };
        let links: Vec<_> = cards.iter().map(link).collect();
        let qr_codes = aside(move || links.iter().map(|link| link.as_deref().map(qr::svg)).collect()).await?;
        Ok(Cards { v: &v, site, cards, qr_codes })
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
