use std::{
    io::{self, ErrorKind, Write},
    process::ExitCode,
};

/// Runs a command that prints. A reader that leaves early, as `head` does, is no failure.
pub fn print(command: impl FnOnce(&mut dyn Write) -> anyhow::Result<ExitCode>) -> anyhow::Result<ExitCode> {
    match command(&mut io::stdout().lock()) {
        Err(error) if error.downcast_ref().is_some_and(|it: &io::Error| it.kind() == ErrorKind::BrokenPipe) => {
            Ok(ExitCode::SUCCESS)
        }
        result => result,
    }
}

pub fn json_line(out: &mut dyn Write, object: &impl serde::Serialize) -> io::Result<()> {
    writeln!(out, "{}", serde_json::to_string(object)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_closed_pipe_is_quiet_and_a_full_disk_is_not() {
        let failing = |kind: ErrorKind| print(|_| Err(io::Error::from(kind).into()));
        assert_eq!(failing(ErrorKind::BrokenPipe).unwrap(), ExitCode::SUCCESS);
        assert!(failing(ErrorKind::StorageFull).is_err());
    }
}
