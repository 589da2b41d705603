//! Real files from other programs, with the values that other readers give for them.

use super::result;
use crate::common;
use minesweeper::board::{Figures, Layout};
use minesweeper::formats::{Content, read};
use minesweeper::game::Status;
use serde_json::{Value, json};

fn describe_board(layout: &Layout) -> Value {
    let Figures { bbbv, openings, islands, .. } = Figures::of(layout);
    json!({
        "width": layout.size().width(), "height": layout.size().height(), "mines": layout.mines(),
        "mine_cells": layout.mine_cells().collect::<Vec<_>>(), "bbbv": bbbv, "openings": openings, "islands": islands,
    })
}

fn describe(content: Content) -> Value {
    match content {
        Content::Position(position) => {
            json!({ "width": position.size().width(), "height": position.size().height(), "mines": position.mines() })
        }
        Content::Board { layout, .. } => describe_board(&layout),
        Content::Replay(replay) => {
            let mut found = describe_board(replay.game.layout().unwrap());
            let (status, time_ms, [left, right, double]) = result(&replay);
            (found["won"], found["time_ms"]) = (json!(status == Status::Won), json!(time_ms));
            (found["left"], found["right"], found["double"]) = (json!(left), json!(right), json!(double));
            found["player"] = json!(replay.player.decode());
            found
        }
    }
}

#[test]
#[ignore = "needs ../shared"]
fn every_real_file_gives_its_known_values() {
    let folder = common::shared("samples");
    let known: Vec<Value> =
        serde_json::from_slice(&std::fs::read(folder.join("expected.json")).unwrap()).unwrap();
    assert!(!known.is_empty());
    for expected in known {
        let name = expected["file"].as_str().unwrap();
        let found = describe(read(&std::fs::read(folder.join(name)).unwrap(), name).unwrap().content);
        let keys = "width height mines mine_cells bbbv openings islands won time_ms left right double player";
        let is_disputed = |key| key == "right" && expected[key].is_null();
        for key in keys.split(' ').filter(|&key| !is_disputed(key)) {
            assert_eq!(found[key], expected[key], "{key} of {name}");
        }
    }
}
