//! The form that imports a class: a pasted list, or a file.

use super::{address, home};
use crate::live::aside;
use crate::model::class::{LARGEST_LIST_BYTES, list_too_large, read_list};
use crate::web::visitor::Visitor;
use axum::http::header::CONTENT_TYPE;
use axum::{extract::Request, response::Response};
use multer::{Constraints, Multipart, SizeLimit};
use protocol::phrase;
use protocol::wire::Refusal;

/// Its body is larger than any other's, so it is read here, and only from a host.
pub const PATH: &str = "/host/import";

#[derive(Default)]
pub struct Fields {
    pub pasted: String,
    pub group: String,
    file: Vec<u8>,
}

async fn read(request: Request, fields: &mut Fields) -> Result<(), multer::Error> {
    let boundary = multer::parse_boundary(
        request.headers().get(CONTENT_TYPE).and_then(|it| it.to_str().ok()).unwrap_or_default(),
    )?;
    let limit = Constraints::new().size_limit(SizeLimit::new().whole_stream(LARGEST_LIST_BYTES as u64));
    let mut form = Multipart::with_constraints(request.into_body().into_data_stream(), boundary, limit);
    while let Some(field) = form.next_field().await? {
        match field.name() {
            Some("pasted") => fields.pasted = field.text().await?,
            Some("group") => fields.group = field.text().await?,
            Some("file") => fields.file = field.bytes().await?.into(),
            _ => {}
        }
    }
    Ok(())
}

/// Returns the page that shows the class.
async fn import(v: &Visitor, request: Request, fields: &mut Fields) -> Result<String, Refusal> {
    let (host, language) = (v.powers()?, v.visit.language);
    read(request, fields).await.map_err(|error| match error {
        multer::Error::StreamSizeExceeded { .. } => list_too_large(),
        other => phrase!(malformed, cause = other),
    })?;
    let list = match (fields.pasted.trim().is_empty(), fields.file.is_empty()) {
        (true, _) => std::mem::take(&mut fields.file),
        (false, true) => fields.pasted.clone().into_bytes(),
        (false, false) => return Err(phrase!(web_host_one_list).into()),
    };
    let group = Some(fields.group.trim().to_owned()).filter(|group| !group.is_empty());
    let pupils = aside(move || read_list(&list, group.as_deref(), language)).await??;
    let (cards, added) = host.import(&pupils, language).await?;
    let group = cards.first().and_then(|first| {
        first.group.as_deref().filter(|_| cards.iter().all(|card| card.group == first.group))
    });
    Ok(format!(
        "{}&added={added}&known={}",
        address("host", "group", group.unwrap_or_default()),
        cards.len() - added
    ))
}

pub async fn submit(v: Visitor, request: Request) -> Response {
    let mut fields = Fields::default();
    match import(&v, request, &mut fields).await {
        Ok(page) => v.redirect(&page),
        Err(refusal) => home(&v, fields, Some(refusal)).await,
    }
}
