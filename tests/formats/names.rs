//! Names in the code page of the player's PC.

use crate::fixtures::{AVF_CODES, avf};
use crate::replay;
use encoding_rs::{Encoding, GB18030, WINDOWS_1252};

fn misread<'a>(names: impl IntoIterator<Item = &'a str>, encoding: &'static Encoding) -> Vec<&'a str> {
    let reads_back = |name: &&str| {
        let (bytes, _, is_lossy) = encoding.encode(name);
        assert!(!is_lossy, "{name}");
        replay(avf(&[3], 127, AVF_CODES, &bytes), "a.avf").player.decode().as_deref() == Some(name)
    };
    names.into_iter().filter(|name| !reads_back(name)).collect()
}

#[test]
fn western_names_are_read_as_windows_1252() {
    let names = "Müller, François, Björn Åberg, Jürgen Groß, Jörg Weiß, Größer, Süßmann, Käßner, MÜLLER, müller99, \
        José García, José_99, JoséLuis, Muñoz, Núñez, Ibáñez, Íñigo, Ángel, Óscar Peña, María, Ñandú, João, Gonçalves, \
        Conceição, CONCEIÇÃO, Simões, André, Éric, Hélène, Jérôme, Noël, Anaïs, Françoise Lefèvre, Benoît, Chloé, \
        Renée, Zoë, Søren Kjær, Øystein, Åsa, Håkan Sjöström, Jääskeläinen, Hämäläinen, Pääkkönen, Väinö, Mäkelä, \
        Þórður, Guðrún, Sigríður, Ólafur, Seán Ó Briain, O’Brien, D´Angelo, Niccolò, Šimon, Žižek, Miloš, Dušan, \
        Çelik, Küçük, Mehmet Öz, Gökhan, Günther-Jürgen, Günter [DE], Loïc Cœur, Bø, Jiménez, Müge";
    assert_eq!(misread(names.split(", "), WINDOWS_1252), [""; 0]);
}

#[test]
fn chinese_names_are_read_as_gb18030_alone_or_beside_latin_letters() {
    let names = "张三 李四 王伟 王芳 刘洋 陈静 杨帆 赵磊 黄敏 周杰 吴昊 徐婷 孙悦 马超 朱琳 胡斌 郭蔚嘉 何鑫 高翔 林怡 \
        罗璐 郑雯 梁琪 谢梓涵 鞠泽恩 扫雷 张 鑫 婷 怡 璐 王喆 李玥 朱镕 張三 陳大文 劉德華 黃飛鴻 李小龍 謝霆鋒 趙雲 鄭成功";
    let forms =
        ["*", "Tom*", "*Tom", "*abc", "A*B", "Tom *", "* Li", "xiao_*", "*2008", "[MS]*", "MS*", "Li(*)"];
    let all: Vec<String> =
        names.split(' ').flat_map(|name| forms.map(|form| form.replace('*', name))).collect();
    assert_eq!(misread(all.iter().map(String::as_str), GB18030), [""; 0]);
}
