//! Being told to stop.

/// Waits for Ctrl-C or SIGTERM. It listens from the moment it is called.
pub fn stop_signal() -> impl Future<Output = ()> {
    #[cfg(unix)]
    let mut signals = {
        use tokio::signal::unix::{SignalKind, signal};
        [SignalKind::interrupt(), SignalKind::terminate()].map(signal)
    };
    #[cfg(windows)]
    let mut signals = [tokio::signal::windows::ctrl_c()];
    std::future::poll_fn(move |context| {
        let has_come = signals.iter_mut().flatten().any(|signal| signal.poll_recv(context).is_ready());
        if has_come { std::task::Poll::Ready(()) } else { std::task::Poll::Pending }
    })
}

/// Waits for the terminal to go away. Where SIGHUP is ignored nothing else tells of it: crossterm
/// would read the end of its input for ever.
pub async fn window_closed() {
    while crate::is_on_a_terminal() {
        tokio::time::sleep(std::time::Duration::from_secs(3)).await;
    }
}
