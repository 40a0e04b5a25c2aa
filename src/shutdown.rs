//! Ctrl+C and SIGTERM, which must let the store close and give the terminal back.

use std::{io, process, thread};

use crate::messages::tr;

/// Waits for either, and returns the status that shells expect of a program that it ended.
#[cfg(unix)]
pub async fn requested() -> io::Result<i32> {
    use tokio::signal::unix::{SignalKind, signal};

    let mut terminate = signal(SignalKind::terminate())?;
    tokio::select! {
        result = tokio::signal::ctrl_c() => result.map(|()| 130),
        _ = terminate.recv() => Ok(143),
    }
}

#[cfg(not(unix))]
pub async fn requested() -> io::Result<i32> {
    tokio::signal::ctrl_c().await.map(|()| 130)
}

/// Runs `clean_up` and exits on either, for a program whose main thread may be waiting for a line.
pub fn exit_on_request(
    clean_up: impl FnOnce() -> anyhow::Result<()> + Send + 'static,
) -> io::Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_io().build()?;
    thread::Builder::new().name("shutdown".into()).spawn(move || {
        if let Ok(status) = runtime.block_on(requested()) {
            let cleaned = clean_up();
            let _screen = crate::terminal::leave_full_screen();
            if let Err(error) = cleaned {
                crate::cli::complain(&tr!("error", cause = format!("{error:#}")));
            }
            process::exit(status);
        }
    })?;
    Ok(())
}
