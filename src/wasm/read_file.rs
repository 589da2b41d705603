//! Reading files and pasted text.

use super::answers::{Cells, typed};
use super::arguments::{self, field, given};
use super::error::Thrown;
use super::speed::BbbvRange;
use super::tile::Tiles;
use crate::board::{Cell, Figures, Shape, Side, Size};
use crate::formats::{self, Content, Country, File, Format as FileFormat, Hints, Replay};
use crate::game::{Game, Status};
use js_sys::{Float32Array, Uint8Array};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// Five bytes can stand for a file in a bundle, and each becomes an object.
const MAX_BUNDLED_FILES: usize = 20_000;

/// What a file holds, with null where it holds no such thing.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct FileContent {
    kind: FileKind,
    format: FileFormat,
    /// More than 1 only in an `.evfs` bundle.
    games: usize,
    width: usize,
    height: usize,
    shape: Shape,
    /// Null only for a position whose total is unknown.
    mines: Option<usize>,
    #[serde(flatten)]
    board: BoardFacts,
    #[serde(flatten)]
    replay: ReplayFacts,
    /// The cell to open first, where the board names one.
    start_cell: Option<Cell>,
    /// A position, as `.mine` text.
    position: Option<String>,
    /// The same position, for `new Position`.
    tiles: Option<Tiles>,
    cut_sides: Vec<Side>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
enum FileKind {
    Replay,
    Board,
    Position,
}

/// What a board or a replay holds.
#[derive(Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct BoardFacts {
    /// In ascending order.
    mine_cells: Option<Cells>,
    bbbv: Option<usize>,
    openings: Option<usize>,
    islands: Option<usize>,
    /// For `Game.load`: the whole game of a replay, or an unplayed game on a board.
    save: Option<String>,
}

/// What only a replay holds.
#[derive(Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct ReplayFacts {
    won: Option<bool>,
    time_ms: Option<f64>,
    left: Option<usize>,
    right: Option<usize>,
    double: Option<usize>,
    player: Option<String>,
    /// In milliseconds since 1970; null where a replay does not say it, or not in which time zone.
    started_at: Option<u64>,
    /// When it was played, for `new Date`: ISO 8601, without a `Z` if that is the time on its player's clock.
    played_at: Option<String>,
    /// Whether it says that its player had help.
    assisted: Option<bool>,
    /// Whether it says that its player had seen the board before (UPK).
    known_board: Option<bool>,
    /// The range of 3BV that its board was chosen in.
    bbbv_range: Option<BbbvRange>,
    path: Option<PointerPath>,
}

/// Triples of ms from the first reveal, and x and y in cells.
#[derive(Serialize, Tsify)]
#[serde(transparent)]
struct PointerPath(#[serde(with = "serde_wasm_bindgen::preserve")] Float32Array);

/// What a file may not say of itself.
#[derive(Tsify)]
#[serde(default)]
#[expect(dead_code, reason = "it gives TypeScript the type of an argument")]
struct FileHints {
    /// Where it probably comes from, such as 'cn', which helps to read a name in an old code page.
    country: Option<String>,
    /// How many mines a position holds, if it has no header.
    mines: Option<usize>,
}

/// Reads a replay, a board or a position. `name` may be empty, and `game` picks one of a bundle, from 0.
#[wasm_bindgen(js_name = readFile)]
pub fn read_file(
    #[wasm_bindgen(unchecked_param_type = "Uint8Array")] bytes: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "string")] name: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "number")] game: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "FileHints")] hints: &JsValue,
) -> Result<Ts<FileContent>, Thrown> {
    let bytes = arguments::bytes(bytes)?;
    let index = given(game).map_or(Ok(0), |game| arguments::whole(game, "game"))?;
    let hints = given(hints).map(read_hints).transpose()?.unwrap_or_default();
    typed(&FileContent::of(formats::read_with(&bytes, &arguments::text(name, "name")?, index, hints)?))
}

/// The EVF files in an `.evfs` bundle. Reading them is quicker than reading the bundle once for each game.
#[wasm_bindgen(js_name = splitBundle)]
pub fn split_bundle(
    #[wasm_bindgen(unchecked_param_type = "Uint8Array")] bytes: &JsValue,
) -> Result<Vec<Uint8Array>, Thrown> {
    let bytes = arguments::bytes(bytes)?;
    let files = formats::split_bundle(&bytes)?;
    if files.len() > MAX_BUNDLED_FILES {
        let message = format!("the bundle holds more than {MAX_BUNDLED_FILES} games");
        return Err(Thrown::new("too-many-files", &message, &[("max", MAX_BUNDLED_FILES)]));
    }
    Ok(files.into_iter().map(Uint8Array::from).collect())
}

/// The clean fragment, such as `#board=…`, of the link of ours in pasted text or a text file; null if there is none.
#[wasm_bindgen(js_name = findLink, unchecked_return_type = "string | null")]
pub fn find_link(
    #[wasm_bindgen(unchecked_param_type = "Uint8Array")] bytes: &JsValue,
) -> Result<JsValue, Thrown> {
    Ok(formats::find_link(&arguments::bytes(bytes)?)?.map_or(JsValue::NULL, Into::into))
}

fn read_hints(object: &JsValue) -> Result<Hints, Thrown> {
    if !object.is_object() {
        return Err(Thrown::bad_argument("hints", "an object"));
    }
    let read_country = |code| {
        Country::new(&arguments::text(code, "country")?)
            .ok_or_else(|| Thrown::bad_argument("country", "two letters"))
    };
    Ok(Hints {
        country: given(&field(object, "country")).map(read_country).transpose()?,
        mines: given(&field(object, "mines")).map(|mines| arguments::whole(mines, "mines")).transpose()?,
    })
}

impl FileContent {
    fn of(File { format, content, games }: File) -> Self {
        let bare = |kind, size: Size, mines| Self {
            kind,
            format,
            games,
            width: size.width(),
            height: size.height(),
            shape: size.shape(),
            mines,
            board: BoardFacts::default(),
            replay: ReplayFacts::default(),
            start_cell: None,
            position: None,
            tiles: None,
            cut_sides: Vec::new(),
        };
        let of_game = |kind, game: &Game| Self {
            board: BoardFacts::of(game),
            ..bare(kind, game.size(), Some(game.options().mines))
        };
        match content {
            Content::Replay(replay) => {
                Self { replay: ReplayFacts::of(&replay), ..of_game(FileKind::Replay, &replay.game) }
            }
            Content::Board { layout, start_cell } => {
                Self { start_cell, ..of_game(FileKind::Board, &Game::from_layout(layout)) }
            }
            Content::Position(position) => Self {
                position: Some(position.to_string()),
                tiles: Some(Tiles::of(position.seen())),
                cut_sides: position.cut_sides().iter().collect(),
                ..bare(FileKind::Position, position.size(), position.total())
            },
        }
    }
}

impl BoardFacts {
    fn of(game: &Game) -> Self {
        let Figures { bbbv, openings, islands, .. } = game.figures().unwrap_or_default();
        Self {
            mine_cells: game.layout().map(|layout| layout.mine_cells().collect()),
            bbbv: Some(bbbv),
            openings: Some(openings),
            islands: Some(islands),
            save: Some(game.save()),
        }
    }
}

impl ReplayFacts {
    fn of(
        Replay { game, player, started_at, played_at, assisted, known_board, bbbv_range, path }: &Replay,
    ) -> Self {
        let triples: Vec<f32> = path.iter().flat_map(|point| [point.ms as f32, point.x, point.y]).collect();
        Self {
            won: Some(game.status() == Status::Won),
            time_ms: Some(game.time_ms() as f64),
            left: Some(game.clicks().left),
            right: Some(game.clicks().right),
            double: Some(game.clicks().double),
            player: player.decode(),
            started_at: *started_at,
            played_at: played_at.map(|moment| moment.to_string()),
            assisted: Some(*assisted),
            known_board: Some(*known_board),
            bbbv_range: bbbv_range.as_ref().map(|range| BbbvRange { min: *range.start(), max: *range.end() }),
            path: Some(PointerPath(triples.as_slice().into())),
        }
    }
}
