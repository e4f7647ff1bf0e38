//! Results with real names, as a page and as a workbook.

use crate::live::{aside, server_fault};
use crate::model::class::Spreadsheet;
use crate::web::{download, problem, visitor::Visitor};
use askama::Template;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use protocol::wire::{Refusal, ResultsQuery};
use protocol::{game::GameKind, words::Word};

const XLSX: &str = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

fn query(v: &Visitor) -> ResultsQuery {
    let [tournament, group, since, until] =
        ["tournament", "group", "since", "until"].map(|name| v.given(name));
    ResultsQuery { tournament, game: v.parameter("game"), group, since, until }
}

async fn sheet(v: &Visitor) -> Result<Spreadsheet, Refusal> {
    Ok(Spreadsheet::of(&v.powers()?.results(&query(v)).await?, v.visit.language))
}

#[derive(Template)]
#[template(path = "host/results.html")]
struct Results<'a> {
    v: &'a Visitor,
    query: ResultsQuery,
    groups: Vec<String>,
    /// The headings, then a row for each player.
    cells: Vec<Vec<String>>,
}

pub async fn show(v: Visitor) -> Response {
    let page = async {
        Ok(Results {
            v: &v,
            query: query(&v),
            cells: sheet(&v).await?.cells(),
            groups: v.powers()?.groups().await?,
        })
    };
    v.show(page.await)
}

pub async fn workbook(v: Visitor) -> Response {
    let file = async {
        let sheet = sheet(&v).await?;
        let file = aside(move || sheet.xlsx()).await?.map_err(|_| server_fault())?;
        let of = v.given("tournament").map_or_default(|code| format!("-{}", code.trim().to_uppercase()));
        let name = format!("{}{of}.xlsx", v.word(Word::web_host_results).to_lowercase());
        Ok(([(CONTENT_TYPE, XLSX)], download(&name, file)).into_response())
    };
    file.await.unwrap_or_else(|refusal| problem::explain(&v, &refusal))
}
