//! Being told to stop.

use std::task::{Context, Poll};

/// Whether one signal has come.
type Listener = Box<dyn FnMut(&mut Context<'_>) -> bool + Send>;

/// Each of Windows's signals has a type of its own, and they share no trait.
macro_rules! listeners {
    ($($signal:expr),+) => {
        [$($signal.map(|mut signal| -> Listener {
            Box::new(move |context| signal.poll_recv(context).is_ready())
        })),+]
    };
}

/// Waits for Ctrl-C or SIGTERM; on Windows, also for Ctrl-Break, the console to be closed or the system
/// to shut down. It listens from the moment it is called.
pub fn stop_signal() -> impl Future<Output = ()> {
    #[cfg(unix)]
    let mut listeners = {
        use tokio::signal::unix::{SignalKind, signal};
        listeners![signal(SignalKind::interrupt()), signal(SignalKind::terminate())]
    };
    #[cfg(windows)]
    let mut listeners = {
        use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close, ctrl_shutdown};
        listeners![ctrl_c(), ctrl_break(), ctrl_close(), ctrl_shutdown()]
    };
    std::future::poll_fn(move |context| {
        let has_come = listeners.iter_mut().flatten().any(|has_come| has_come(context));
        if has_come { Poll::Ready(()) } else { Poll::Pending }
    })
}

/// Waits for the terminal to go away. Where SIGHUP is ignored nothing else tells of it: crossterm
/// would read the end of its input for ever.
pub async fn window_closed() {
    while crate::is_on_a_terminal() {
        tokio::time::sleep(std::time::Duration::from_secs(3)).await;
    }
}
