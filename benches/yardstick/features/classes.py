"""A school of 200 pupils gets its accounts and cards, and people log in."""

import csv
import functools
import io

from .libraries import library
from .stage import REPEATS, Stage

Rows = list[list[object]]
PASSWORD = "tres tristes tigres"


def as_csv(rows: Rows) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue().encode()


def as_xlsx(rows: Rows) -> bytes:
    file = io.BytesIO()
    with library("xlsxwriter").Workbook(file) as workbook:
        sheet = workbook.add_worksheet()
        for number, row in enumerate(rows):
            sheet.write_row(number, 0, row)
    return file.getvalue()


def class_list(stage: Stage, group: str) -> Rows:
    pupils = [[stage.new_name(), stage.rng.randint(6, 17), group] for _ in range(200 * stage.scale)]
    return [["Name", "Age", "Group"], *pupils]


def enrol(stage: Stage) -> None:
    host = stage.host()
    for kind, encode in {"csv": as_csv, "xlsx": as_xlsx}.items():
        upload = functools.partial(stage.fetch, "/host/import", host, file=encode(class_list(stage, f"web-{kind}")))
        stage.time(f"import {kind}, web", upload)
        stage.time(f"import {kind} again, web", upload)
        file = stage.folder / f"list.{kind}"
        file.write_bytes(encode(class_list(stage, kind)))
        stage.time_table(host, {f"import {kind}": [["admin", "import", file]]}, repeats=1)
    table = {
        "cards": [stage.admin("cards", group="csv"), "/host/cards?group=csv", ["admin", "cards", "--group", "csv"]],
        "group": ["/host?group=csv"],
        "group's workbook": ["/host/results.xlsx?group=csv"],
    }
    stage.time_table(host, table, repeats=3)
    for card in stage.rng.sample(host.ask(**stage.admin("cards", group="csv"))["cards"], REPEATS):
        login = {"type": "login", "alias": card["alias"], "password": card["password"]}
        stage.time_table(stage.connect(), {"login with a card": [login]}, repeats=1)


def log_in(stage: Stage) -> None:
    logins = [{"alias": player.alias, "password": PASSWORD} for player in stage.players(3, password=PASSWORD)]
    for login in logins[:3]:
        stage.time("one login, web", functools.partial(stage.fetch, "/login", form=login))
    connections = [stage.connect() for _ in logins]

    def all_at_once() -> None:
        for connection, login in zip(connections, logins, strict=True):
            connection.send({"type": "login", **login})
        for connection in connections:
            connection.hear('"type":"welcome"')

    stage.time("all logins at once, protocol", all_at_once)
