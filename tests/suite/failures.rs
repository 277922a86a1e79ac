//! Each read, write and spool operation in turn fails, is interrupted, or is short.

use std::cell::{Cell, RefCell};
use std::io::{self, ErrorKind, Read, Write};
use std::os::unix::fs::FileExt;
use std::path::Path;
use std::rc::Rc;

use digitpipe::{Disk, Driver, Error, OUTPUT_FULL, SPOOL_BLOCK};
use fastrand::Rng;

use crate::support::Mode::{self, *};
use crate::support::inputs::{good, line};
use crate::support::long_records::{filling, spooled, streamed};
use crate::support::{Cut, Outcome, model};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Mishap {
    Fails(ErrorKind),
    Interrupted,
    Short,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Device {
    Input,
    Output,
    Disk,
}

/// Counts the calls to all three devices, and spoils one of them.
struct Plan {
    mishap: Mishap,
    calls_left: Cell<isize>,
    struck: Cell<Option<Device>>,
}

impl Plan {
    /// How many of `len` bytes this call may move. The standard library retries the calls that
    /// move none by itself, so those can only fail.
    fn call(&self, device: Device, len: usize) -> io::Result<usize> {
        if self.calls_left.replace(self.calls_left.get() - 1) != 0 {
            return Ok(len);
        }
        self.struck.set(Some(device));
        match self.mishap {
            Mishap::Fails(kind) => Err(kind.into()),
            Mishap::Interrupted if len > 0 => Err(ErrorKind::Interrupted.into()),
            _ => Ok(len.div_ceil(3)),
        }
    }
}

struct Flaky<T>(T, Rc<Plan>);

impl<R: Read> Read for Flaky<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let len = self.1.call(Device::Input, buffer.len())?;
        self.0.read(&mut buffer[..len])
    }
}

type FileInMemory = Rc<RefCell<Vec<u8>>>;

impl Write for Flaky<FileInMemory> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().write(&bytes[..self.1.call(Device::Output, bytes.len())?])
    }

    fn flush(&mut self) -> io::Result<()> {
        self.1.call(Device::Output, 1).map(drop)
    }
}

impl FileExt for Flaky<FileInMemory> {
    fn read_at(&self, buffer: &mut [u8], offset: u64) -> io::Result<usize> {
        let len = self.1.call(Device::Disk, buffer.len())?;
        (&self.0.borrow()[offset as usize..]).read(&mut buffer[..len])
    }

    fn write_at(&self, bytes: &[u8], offset: u64) -> io::Result<usize> {
        let len = self.1.call(Device::Disk, bytes.len())?;
        let mut file = self.0.borrow_mut();
        let mut cursor = io::Cursor::new(&mut *file);
        cursor.set_position(offset);
        cursor.write(&bytes[..len])
    }
}

impl Disk for Flaky<FileInMemory> {
    fn file(&mut self) -> io::Result<&dyn FileExt> {
        self.1.call(Device::Disk, 0)?;
        // A byte marks the file as open, even if the first write to it fails.
        if self.0.borrow().is_empty() {
            self.0.borrow_mut().push(0);
        }
        Ok(self)
    }

    fn close(&mut self) {
        self.0.borrow_mut().clear();
    }

    fn folder(&self) -> &Path {
        Path::new("memory")
    }
}

/// Where the last line that has outgrown the spool's memory starts.
fn start_of_last_long_line(text: &[u8]) -> usize {
    let lines: Vec<&[u8]> = text.split_inclusive(|&byte| byte == b'\n').collect();
    let last = lines.iter().rposition(|line| line.len() > SPOOL_BLOCK).unwrap();
    lines[..last].iter().map(|line| line.len()).sum()
}

/// Spoils each call in turn, with each mishap, and says which devices were struck. Whatever
/// happens, the driver's next input must meet nothing of this one.
fn spoil_each_call(mode: Mode, input: &[u8], read_size: usize) -> Vec<Device> {
    let want = model::run(mode, false, input);
    // With no line end, the last line is for the plain filter and its spool.
    let mut next_input = good(mode, 2, 5, &mut Rng::with_seed(24));
    next_input.pop();
    let next_output = model::run(mode, false, &next_input).output;
    let mut devices = Vec::new();
    let failures = [ErrorKind::StorageFull, ErrorKind::WouldBlock].map(Mishap::Fails);
    for mishap in [Mishap::Interrupted, Mishap::Short, failures[input.len() % 2]] {
        for nth in 0.. {
            let case = || format!("{mode:?} with call {nth} {mishap:?}");
            let plan = Rc::new(Plan { mishap, calls_left: nth.into(), struck: None.into() });
            let cut = Cut { rest: input, sizes: std::iter::repeat(read_size) };
            let written = FileInMemory::default();
            let mut reader = Flaky(cut, plan.clone());
            let mut writer = Flaky(written.clone(), plan.clone());
            let (file, mut messages) = (FileInMemory::default(), Vec::new());
            let mut driver =
                Driver::new(&mut writer).spool_to(Box::new(Flaky(file.clone(), plan.clone())));
            let result =
                mode.drive(&mut driver, &mut reader, |fault| messages.push(fault.to_string()));
            let got = Outcome { output: written.take(), messages };

            let Some(device) = plan.struck.get() else { break };
            devices.push(device);
            assert!(file.borrow().is_empty(), "{}: the file is not closed", case());
            match (mishap, device, result) {
                (Mishap::Interrupted | Mishap::Short, _, Ok(())) => got.assert_is(&want, case),
                (Mishap::Fails(_), Device::Output, Err(Error::Write(_))) => {
                    assert!(want.output.starts_with(&got.output), "{}", case());
                }
                (Mishap::Fails(_), Device::Input, Err(Error::Read(_)))
                | (Mishap::Fails(_), Device::Disk, Err(Error::TempFile(..))) => {
                    // Only the record in hand is lost, and any line it leaves open is ended.
                    let read = &input[..input.len() - reader.0.rest.len()];
                    let done = match device {
                        // The disk can fail only in a long line, or as that line ends.
                        Device::Disk => &read[..start_of_last_long_line(read)],
                        _ => {
                            &read[..read
                                .iter()
                                .rposition(|&byte| byte == b'\n')
                                .map_or(0, |at| at + 1)]
                        }
                    };
                    let due = model::run(mode, false, done).output;
                    assert!(device != Device::Disk || !due.is_empty());
                    assert!(
                        got.output.starts_with(due.trim_ascii_end()),
                        "{}: results lost",
                        case()
                    );
                    let open =
                        got.output.strip_suffix(b"\n").or(got.output.is_empty().then_some(b""));
                    assert!(open.is_some_and(|open| want.output.starts_with(open)), "{}", case());
                }
                (_, _, result) => panic!("{} on the {device:?} gave {result:?}", case()),
            }
            assert!(want.messages.starts_with(&got.messages), "{}", case());

            mode.drive(&mut driver, &next_input[..], |fault| panic!("{fault}")).unwrap();
            assert!(written.take() == next_output, "{}: the next input is spoiled", case());
        }
    }
    println!("{mode:?}: {} calls spoiled", devices.len());
    devices
}

#[test]
fn short_records_and_bad_ones() {
    let rng = &mut Rng::with_seed(12);
    for mode in Mode::ALL {
        let bad: &[u8] = if mode == SlyDecode { b"1\n#\n" } else { b"1#\n" };
        let input =
            [&good(mode, 8, 12, rng), bad, good(mode, 8, 12, rng).trim_ascii_end()].concat();
        let devices = spoil_each_call(mode, &input, 11);
        assert!(devices.contains(&Device::Input) && devices.contains(&Device::Output));
        assert!(!devices.contains(&Device::Disk));
    }
}

#[test]
fn long_records_that_stream() {
    let rng = &mut Rng::with_seed(13);
    for mode in Mode::ALL.into_iter().filter(|&mode| !streamed(mode).is_empty()) {
        let input = [line(mode, 3, rng), line(mode, 80_000, rng), line(mode, 3, rng)].concat();
        assert!(!spoil_each_call(mode, &input, usize::MAX).contains(&Device::Disk));
    }
}

#[test]
fn long_records_that_spool() {
    for mode in Mode::ALL {
        let Some(pattern) = spooled(mode) else { continue };
        let long = pattern.repeat(SPOOL_BLOCK + 5);
        let input = format!("{pattern}\n{long}\n{}#\n{pattern}\n", &long[..SPOOL_BLOCK + 1]);
        assert!(spoil_each_call(mode, input.as_bytes(), usize::MAX).contains(&Device::Disk));
    }
}

/// A disk that counts what is asked of it, and never fails.
fn disk_calls(mode: Mode, input: &[u8], mut output: impl Write) -> isize {
    let plan =
        Rc::new(Plan { mishap: Mishap::Short, calls_left: Cell::new(-1), struck: None.into() });
    let disk = Flaky(FileInMemory::default(), plan.clone());
    _ = mode.drive(&mut Driver::new(&mut output).spool_to(Box::new(disk)), input, |_| {});
    -1 - plan.calls_left.get()
}

#[test]
fn the_disk_is_used_only_past_the_threshold() {
    assert_eq!(SPOOL_BLOCK, 256 << 10, "the manual gives this size");
    let rng = &mut Rng::with_seed(36);
    for mode in Mode::ALL {
        let uses_disk = |input: &[u8]| disk_calls(mode, input, io::sink()) > 0;
        if let Some(pattern) = spooled(mode) {
            let record = pattern.repeat(SPOOL_BLOCK).into_bytes();
            assert!(!uses_disk(&record[..SPOOL_BLOCK]), "{mode:?}");
            assert!(uses_disk(&record[..SPOOL_BLOCK + 1]), "{mode:?}");
        } else {
            assert!(!uses_disk(&filling(mode, 2 * SPOOL_BLOCK, rng)), "{mode:?}");
        }
    }
    assert_eq!(disk_calls(SlyEncode, &b"it".repeat(SPOOL_BLOCK), io::sink()), 0);
}

#[test]
fn a_spooled_record_is_not_read_back_for_a_reader_that_has_gone() {
    let word = vec![b'a'; 8 * SPOOL_BLOCK];
    assert!(
        disk_calls(SlyEncode, &word, &mut [0; 9][..]) < disk_calls(SlyEncode, &word, io::sink())
    );
}

#[test]
fn a_driver_and_its_filter_are_clean_after_any_failure() {
    for first in ["97\n1\n", "97\n1\n97\n", "97\n1 1 "] {
        for nth in 0.. {
            let mishap = Mishap::Fails(ErrorKind::StorageFull);
            let plan = Rc::new(Plan { mishap, calls_left: nth.into(), struck: None.into() });
            let mut writer = Flaky(FileInMemory::default(), plan.clone());
            let mut driver = Driver::new(&mut writer);
            let mut filter = digitpipe::sly::Decode::default();
            if driver.run(&mut filter, Flaky(first.as_bytes(), plan), |_| {}).is_ok() {
                break;
            }
            driver.run(&mut filter, &b"98\n1\n"[..], |fault| panic!("{fault}")).unwrap();
            let printed = String::from_utf8(writer.0.take()).unwrap();
            assert_eq!(printed.trim_start_matches(['a', '\n']), "b\n", "{first:?}, call {nth}");
        }
    }
}

/// Shortcuts count the lines that they take, which shows how far the work went.
#[test]
fn a_failed_write_stops_the_work() {
    let lines = 20_000;
    let mut full = &mut [0; 0][..];
    let mut driver = Driver::new(&mut full);
    let result = Restore.drive(&mut driver, "9\n".repeat(lines).as_bytes(), |_| {});
    assert!(matches!(result, Err(Error::Write(_))));
    let printed = driver.lines_by_shortcut.unwrap() as usize * Restore.answer("9").len();
    assert!((1..2 * OUTPUT_FULL).contains(&printed), "{printed} bytes were printed");
}
