//! The numbers of a save, which are unsigned LEB128.

pub struct Writer(pub Vec<u8>);

impl Writer {
    pub fn long(&mut self, number: u64) {
        leb128::write::unsigned(&mut self.0, number).expect("writing to a Vec cannot fail");
    }

    pub fn numbers(&mut self, numbers: &[usize]) {
        for &number in numbers {
            self.long(number as u64);
        }
    }
}

/// The bytes that are still to be read.
pub struct Reader<'a>(pub &'a [u8]);

impl<'a> Reader<'a> {
    pub fn bytes(&mut self, count: usize) -> Option<&'a [u8]> {
        self.0.split_off(..count)
    }

    pub fn long(&mut self) -> Option<u64> {
        leb128::read::unsigned(&mut self.0).ok()
    }

    pub fn number(&mut self) -> Option<usize> {
        self.long()?.try_into().ok()
    }
}
