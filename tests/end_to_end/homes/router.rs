//! A port of the router, for a friend who has only a browser.

use super::lab::Lab;
use crate::fixture::Terminal;
use tokio::process::Child;

/// miniupnpd lends no port on an address kept for examples. This one exists only in the lab.
const PUBLIC: &str = "11.22.33";

async fn lending_router(lab: &Lab, speaks_upnp: bool) -> Child {
    let chains = "table inet filter {
        chain miniupnpd {}
        chain prerouting_miniupnpd {}
        chain postrouting_miniupnpd {}
        chain arriving { type nat hook prerouting priority -100; jump prerouting_miniupnpd; }
    }";
    lab.write("chains.nft", &chains.replace("{}", "{\n}"));
    lab.runs("router1", "nft -f chains.nft").await;
    let (upnp, pcp, port) = if speaks_upnp { ("yes", "no", 1900) } else { ("no", "yes", 5351) };
    let settings = format!(
        "ext_ifname=eth0\nlistening_ip=lan\nenable_upnp={upnp}\nenable_natpmp={pcp}\nsecure_mode=yes\n\
         uuid=00000000-0000-4000-8000-000000000001\nallow 1024-65535 192.168.1.0/24 1024-65535\n"
    );
    lab.write("upnp.conf", &settings);
    lab.starts("router1", "miniupnpd -d -f upnp.conf -P upnp.pid", port).await
}

async fn hosts(lab: &Lab) -> Terminal {
    let (_relay, url) = lab.relay().await;
    let mut ana = lab.terminal("ana", &["host", "--anywhere", "--relay", &url]);
    ana.sees("To play here").await;
    ana
}

async fn lent_ports(lab: &Lab) -> usize {
    lab.runs("router1", "nft list table inet filter").await.matches("dnat").count()
}

#[tokio::test]
#[ignore = "needs root and tools"]
async fn the_router_lends_a_port_by_upnp_or_pcp_and_gets_it_back() {
    for speaks_upnp in [true, false] {
        let lab = Lab::with(PUBLIC, false).await;
        let _router = lending_router(&lab, speaks_upnp).await;
        let mut ana = hosts(&lab).await;
        let site = format!("https://{PUBLIC}.11:7375/");
        ana.sees(&format!("replicado connect {site}#")).await;
        ana.sees("The link also opens in a browser").await;
        assert!(
            lab.runs("beto", &format!("curl -ks --noproxy '*' {site}")).await.contains("name=\"join_code\"")
        );
        assert_eq!(lent_ports(&lab).await, 1);

        ana.ends().await;
        assert_eq!(lent_ports(&lab).await, 0);
    }
}

#[tokio::test]
#[ignore = "needs root and tools"]
async fn a_router_with_a_private_address_is_named_as_the_cause() {
    let lab = Lab::with("100.64.0", false).await;
    let _router = lending_router(&lab, true).await;
    let mut ana = hosts(&lab).await;
    ana.sees("replicado connect https://192.168.1.20:7375/#").await;
    ana.sees("Your router has no public address").await;
    assert_eq!(lent_ports(&lab).await, 0);
}
