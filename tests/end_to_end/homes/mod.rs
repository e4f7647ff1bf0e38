//! Friends in two homes, built by `tests/two-homes` from network namespaces that lead nowhere else.
//!
//! These need root, iproute2, nftables, curl, iroh-relay, miniupnpd and Pebble. `.ci/run` installs them.

mod anywhere;
mod authority;
mod lab;
mod nearby;
mod programs;
mod router;
