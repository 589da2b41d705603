//! Reading and writing files.

use super::fields::{Fields, field};
use super::tile::write_tiles;
use super::values::{self, Thrown, given};
use crate::board::{Figures, Layout};
use crate::formats::{
    self, Content, Details, Export, FileError, MAX_DATE_MS, MAX_EVENTS, MAX_FILE_SIZE, Point, Replay,
};
use crate::game::{Game, Status};
use js_sys::{Float32Array, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{TextDecoder, TextDecoderOptions};

const NULL_UNLESS_HELD: &str = "mineCells bbbv openings islands won timeMs left right double player startedAt \
    assisted knownBoard save startCell position tiles path";

/// Reads a replay, a board or a position. `name` may be empty; `game` picks one of a bundle, from 0.
#[wasm_bindgen(js_name = readFile, unchecked_return_type = "FileContent")]
pub fn read_file(
    #[wasm_bindgen(unchecked_param_type = "Uint8Array")] bytes: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "string")] name: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "number")] game: &JsValue,
) -> Result<JsValue, Thrown> {
    let bytes = read_bytes(bytes)?;
    let index = given(game).map_or(Ok(0), |game| values::whole(game, "game"))?;
    let file = formats::read_game(&bytes, &values::text(name, "name")?, index)?;
    let fields = Fields::new().with("format", file.format.name()).count("games", file.games);
    let fields = NULL_UNLESS_HELD.split(' ').fold(fields, |fields, name| fields.with(name, JsValue::NULL));
    let (kind, size, mines, fields) = match file.content {
        Content::Replay(replay) => {
            ("replay", replay.game.size(), replay.game.options().mines, write_replay(fields, &replay))
        }
        Content::Board { layout, start_cell } => {
            let (size, mines) = (layout.size(), layout.mines());
            (
                "board",
                size,
                mines,
                write_game(fields, &Game::from_layout(layout)).nullable("startCell", start_cell),
            )
        }
        Content::Position(position) => {
            let fields =
                fields.with("position", position.to_string()).with("tiles", write_tiles(position.seen()));
            ("position", position.size(), position.mines(), fields)
        }
    };
    Ok(fields
        .with("kind", kind)
        .count("width", size.width())
        .count("height", size.height())
        .count("mines", mines)
        .into())
}

/// The clean fragment, such as `#board=…`, of the link of ours in pasted text or a text file; null if there is none.
#[wasm_bindgen(js_name = findLink, unchecked_return_type = "string | null")]
pub fn find_link(
    #[wasm_bindgen(unchecked_param_type = "Uint8Array")] bytes: &JsValue,
) -> Result<JsValue, Thrown> {
    Ok(formats::find_link(&read_bytes(bytes)?)?.map_or(JsValue::NULL, Into::into))
}

/// The fragment `#position=…` of a link to a position.
#[wasm_bindgen(js_name = positionLink)]
pub fn position_link(
    #[wasm_bindgen(unchecked_param_type = "string")] position: &JsValue,
) -> Result<String, Thrown> {
    Ok(formats::position_link(&values::position(position)?))
}

fn read_bytes(bytes: &JsValue) -> Result<Vec<u8>, Thrown> {
    let bytes: &Uint8Array = bytes.dyn_ref().ok_or_else(|| Thrown::bad_argument("bytes", "a Uint8Array"))?;
    // Before the copy, since wasm memory never shrinks.
    if values::whole(&field(bytes, "length"), "length")? > MAX_FILE_SIZE {
        return Err(FileError::TooLarge.into());
    }
    Ok(bytes.to_vec())
}

fn write_game(fields: Fields, game: &Game) -> Fields {
    let Figures { bbbv, openings, islands, .. } = game.figures().unwrap_or_default();
    fields
        .nullable("mineCells", game.layout().map(Layout::mine_cells).map(values::cell_array))
        .count("bbbv", bbbv)
        .count("openings", openings)
        .count("islands", islands)
        .with("save", game.save())
}

fn write_replay(fields: Fields, replay: &Replay) -> Fields {
    let Replay { game, player, started_at, assisted, known_board, path } = replay;
    let mut triples = Vec::with_capacity(3 * path.len());
    for point in path {
        triples.extend_from_slice(&[point.ms as f32, point.x, point.y]);
    }
    write_game(fields, game)
        .with("won", game.status() == Status::Won)
        .with("timeMs", game.time_ms() as f64)
        .count("left", game.clicks().left)
        .count("right", game.clicks().right)
        .count("double", game.clicks().double)
        .nullable("player", player.decode_with(decode_gb18030))
        .nullable("startedAt", started_at.map(|ms| ms as f64))
        .with("assisted", *assisted)
        .with("knownBoard", *known_board)
        .with("path", Float32Array::from(triples.as_slice()))
}

fn decode_gb18030(bytes: &[u8]) -> Option<String> {
    let options = TextDecoderOptions::new();
    options.set_fatal(true);
    TextDecoder::new_with_label_and_options("gb18030", &options).ok()?.decode_with_u8_array(bytes).ok()
}

/// Writes what `Game.save` returned as a replay (`evf`, `rawvf`), a board (`mbf`) or a position (`mine`).
#[wasm_bindgen(js_name = writeFile)]
pub fn write_file(
    #[wasm_bindgen(unchecked_param_type = "string")] saved: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "ExportFormat")] format: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "ExportDetails")] details: &JsValue,
) -> Result<Vec<u8>, Thrown> {
    let exports = [Export::Evf, Export::Rawvf, Export::Mbf, Export::Mine];
    let export = values::choice(format, "format", &exports, export_name)?;
    let game = Game::load(&values::text(saved, "saved")?)?;
    let path = given(&field(details, "path")).map(read_path).transpose()?.unwrap_or_default();
    let details = given(details).map(read_details).transpose()?.unwrap_or_default();
    Ok(formats::write_with_path(&game, export, &details, &path)?)
}

fn read_path(value: &JsValue) -> Result<Vec<Point>, Thrown> {
    let bad = || Thrown::bad_argument("path", "a Float32Array of ms, x and y");
    let triples = value.dyn_ref::<Float32Array>().filter(|array| array.length() % 3 == 0).ok_or_else(bad)?;
    if triples.length() as usize > 3 * MAX_EVENTS {
        return Err(FileError::TooManyEvents.into());
    }
    let point = |triple: &[f32]| {
        triple.iter().all(|number| number.is_finite()).then(|| Point {
            ms: triple[0] as i64,
            x: triple[1],
            y: triple[2],
        })
    };
    triples.to_vec().chunks(3).map(point).collect::<Option<_>>().ok_or_else(bad)
}

fn export_name(export: Export) -> &'static str {
    match export {
        Export::Evf => "evf",
        Export::Rawvf => "rawvf",
        Export::Mbf => "mbf",
        Export::Mine => "mine",
    }
}

fn read_details(object: &JsValue) -> Result<Details, Thrown> {
    if !object.is_object() {
        return Err(Thrown::bad_argument("details", "an object"));
    }
    let read_date = |value: &JsValue| match value.as_f64() {
        Some(ms) if (0.0..=MAX_DATE_MS as f64).contains(&ms) => Ok(ms as u64),
        _ => Err(Thrown::bad_argument("startedAt", "a number of milliseconds since 1970")),
    };
    let read_name = |value| values::text(value, "player");
    Ok(Details {
        player: given(&field(object, "player")).map(read_name).transpose()?.unwrap_or_default(),
        started_at: given(&field(object, "startedAt")).map(read_date).transpose()?,
        assisted: values::switch(&field(object, "assisted"), "assisted")?,
        known_board: values::switch(&field(object, "knownBoard"), "knownBoard")?,
    })
}
