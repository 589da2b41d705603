//! Positions that need an argument by cases. Play meets one in thousands of boards, so drills are bred from these.

use crate::board::{Layout, Seen, Size};
use crate::rng::SeededRng;

/// Each came up in a random game. Rows are parted by spaces: `o` is open, `F` a flag, `*` a mine and `.` safe.
const SPECIMENS: &[&str] = &[
    "ooFooF. ooFooo. .*o.*o* oooF*.. oooo.*o ooFFFo* ooFooFo ooFooo. oooooF*",
    "oFo**.*. oo...*.. oo*....* oFo*.*.o oooo.oo. FFo.*oo* .*oFo.*. ooFoF*.. oooFo.*.",
    "oooooo..* oooFoo**. Fooo*.oo. oooo..oo. oFoFF.*** ooooF.*..",
    ".*....... .*.*...** .....*o*. .*..oo*.. ...*oo.oo F*.o*.o*. Foooooo*. Foooooo.*",
    "**..*... **...*.. *....**. .o*....* ..oo*.*. .*oo*... ooF.o.*. ooF*.... ooo..*..",
    ".*.***.. .**oo.*. ...ooo.* *.*.*ooo .*...oFo .....ooo ....*Foo .*.**Foo .....ooo",
    ".*..*...* .......*. ..*o**.*. .*..oo..* ..*.oo**. ...o*ooFo *..o.*.oo ****..*oo",
    "*.....* ...*o.. *.oo*.* o*oo... .o.*o*. FFoFFoo ooFoooF oooFooo oooFoFo",
    "oo..**.** oo*.*..** .*oo*...* ..oo..*.. .**...... .....*.*.",
    "oFo*..* ooo...* ooFo*.. oooo*o. .*o.oo* ooFF.**",
    ".*..*... *..*..*. .**....* *.oo.... .*oo*... oo*.o.*. oo.....*",
    "...o*.o.. ....oo.** *.F*oo*** ooooo*... oooo.oo*. oooo***..",
    "o.oooFooo o*oFooooo oooFooooo o.ooFFooo o*.*oooFo oo..oFoFo *.*o*.*FF",
    "*.....** ..**..*. ..*..FFo ..*.Fooo ..oo*ooo .*oo.ooo .o*.oooF .o**.*..",
    "...FooFoo *.oFoFoFo ..*ooFooo .F.oooooF *.ooFoooF o*o*ooooo *oo.ooFoF ..*FFoooo .*.FooFoo",
    "ooF... ooo*.* oooo*. oFo.*. oo*oo* .*.oo. *...*o .*..*. *..*..",
    ".*....*. .*.ooFF. .oo*ooFF *oo.oooo o.*oFooo *.oFoooo .*oooFoo",
    "*..o** *.*.oo oo.*.o oFo.*o ooFooF oFFooo oooooF ooFooo",
    "Foo..**** .*o*oo... oooo.o*.* ooF.*.... ooo*..*.. FFF*....* .........",
    "oooooF** oooooo.. ooFooo.* ooo.*oo* *.o*.o*. **.oo..* ..*oo*.. ..**.... .**.*...",
    "...FooFoF **.FFFooo .oo.ooooo *oo*ooooo .*.oooooF *.o**.**. ..o....*.",
    "ooo.ooo ooo*ooo ooFoooo *.F.Foo ..*oo*. .*.oo*. ..o*..* .*.*... *.***..",
    "...*...* .*.*..*. ..oo*... .*oo**.. oo*.o... oo.*...*",
    "*.F*.o .oooo* ..*o.o FoFooo oooFo* ooooo.",
    "*..**... ..oo.... **oo**.. .o*.oo.. *FoFoo*. .oooo*.. .Fooo.**",
    "..*..F*. ..o.FFoo *.*oFooo .oo*oooo *oo.oFoo ..*oFooo",
    "....*.**. .**....*. .*o.*.... ooo...*** ..oF*oo.. **.oooo*. ..**o.*o. ..*FooooF ...FooooF",
    "....*. **.*.. *.*.*. *ooo.. .*oo*. ..o*.. .ooooF *o.*oo .*o.oo",
    "....oo .*.*oo **oo*. ..oo.* *.*.o. ..*..* ....*. ....*. ...*.*",
    "oo...*.* oo*.*..* .*oo*... ..oo**.. ***..... .*...*..",
    ".oooFoooF *oooooooF FooFFooFo oo.*Foooo oo*.oFooo .*o..oFoo oo*.*ooFF oo.ooFFoF",
    "......... ..*..*... ...***.*. *.oo..ooF .*oo*oFoo .**.oFooo .FFFFFFoo ..ooFoFoo **ooooooF",
];

/// Its mines, and which cells are open or flagged.
pub fn any_specimen(rng: &mut SeededRng) -> Option<(Layout, Vec<Seen>)> {
    let drawing = SPECIMENS[rng.below(SPECIMENS.len())];
    let symbols: Vec<u8> = drawing.bytes().filter(|&symbol| symbol != b' ').collect();
    let width = drawing.find(' ')?;
    let mines = (0..symbols.len()).filter(|&cell| matches!(symbols[cell], b'*' | b'F'));
    let seen = |symbol: &u8| match symbol {
        b'o' => Seen::Number(0),
        b'F' => Seen::Flag,
        _ => Seen::Covered,
    };
    Some((
        Layout::new(Size::new(width, symbols.len() / width).ok()?, mines).ok()?,
        symbols.iter().map(seen).collect(),
    ))
}
