//! Processes that left their program's group, as a daemon does, and so outlive it.
//!
//! Linux hands them to this process if it asks. On Windows none can leave its job.

/// While it lives, strays become children of this process. Dropping it kills them.
pub struct Strays(());

impl Strays {
    pub fn adopt() -> Self {
        #[cfg(target_os = "linux")]
        let _ = nix::sys::prctl::set_child_subreaper(true);
        Self(())
    }

    /// Kills every child of this process, so no program may be playing.
    pub fn end(&self) {
        #[cfg(target_os = "linux")]
        while linux::kill_children() > 0 {}
    }
}

impl Drop for Strays {
    fn drop(&mut self) {
        self.end();
    }
}

#[cfg(target_os = "linux")]
mod linux {
    use nix::sys::signal::{SIGKILL, kill};
    use nix::{sys::wait::waitpid, unistd::Pid};
    use std::fs;

    /// Returns how many there were. Their own children then take their place.
    pub fn kill_children() -> usize {
        let threads = fs::read_dir("/proc/self/task").into_iter().flatten().flatten();
        let lists: String =
            threads.flat_map(|thread| fs::read_to_string(thread.path().join("children"))).collect();
        let children = lists.split_whitespace().flat_map(str::parse).map(Pid::from_raw);
        let killed: Vec<_> = children.filter(|&child| kill(child, SIGKILL).is_ok()).collect();
        for &child in &killed {
            let _ = waitpid(child, None);
        }
        killed.len()
    }
}
