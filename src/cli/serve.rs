//! `sparring serve`: the page, in the browser.

use std::io::{self, ErrorKind, Write};
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener};
use std::thread;

use anyhow::{anyhow, ensure};
use clap::ValueEnum;
use qrcode::{QrCode, render::unicode::Dense1x2};
use sparring_play::GameKind;

use super::options::GameName;
use super::program::BotOptions;
use crate::messages::tr;
use crate::server::{self, Access, running};
use crate::session::Bot;
use crate::store::Store;

const USUAL_PORT: u16 = 5757;

#[derive(clap::Args)]
#[group(id = "serve")]
pub struct Args {
    /// The port to listen on; 0 picks a free one [default: 5757, or a free one]
    #[arg(long, value_name = "N")]
    port: Option<u16>,

    /// Listen on this address, such as 0.0.0.0 for a tablet at home, and require a token
    #[arg(long, value_name = "ADDR")]
    host: Option<String>,

    /// Do not open the browser
    #[arg(long)]
    no_open: bool,

    /// Offer your own program as an opponent, as in --bot tictactoe "python3 bot.py"
    #[arg(long, num_args = 2, value_names = ["GAME", "COMMAND"])]
    bot: Vec<String>,

    #[command(flatten)]
    bot_options: BotOptions,
}

impl Args {
    fn bots(&self) -> anyhow::Result<Vec<(GameKind, Bot)>> {
        let mut bots = Vec::new();
        for [name, command_line] in self.bot.as_chunks().0 {
            let unknown = |_| anyhow!(tr!("bot-game", name = name));
            let game = GameName::from_str(name, true).map_err(unknown)?.into();
            ensure!(bots.iter().all(|(taken, _)| *taken != game), tr!("bot-twice", name = name));
            bots.push((game, self.bot_options.start(command_line, None, true)?));
        }
        Ok(bots)
    }
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let folder = Store::default_folder()?;
    // Whoever asks for another port, an address or a bot wants a server of their own.
    let will_do = |url: &String| {
        let has_port = args.port.is_none_or(|port| url.contains(&format!(":{port}/")));
        has_port && args.host.is_none() && args.bot.is_empty()
    };
    if let Some(url) = running::link(&folder).filter(will_do) {
        writeln!(io::stdout(), "{}", tr!("server-already-running", url = url.as_str()))?;
        if !args.no_open {
            // Without any browser, the printed link will do.
            let _ = webbrowser::open(&url);
        }
        return Ok(());
    }
    let bots = args.bots()?;
    let host = args.host.as_deref().map(|host| host.trim_matches(['[', ']']));
    let listener = listen(host.unwrap_or("127.0.0.1"), args.port)?;
    let store = Store::open(folder.clone())?;
    let mut address = listener.local_addr()?;
    if address.ip().is_unspecified() {
        address.set_ip(network_address());
    }
    let access = host.map_or(Access::Local, |host| Access::shared(host, address.port()));
    let url = link(address, &access);
    let _announced = running::announce(&folder, &url);

    writeln!(io::stdout(), "{}", tr!("server-running", url = url.as_str()))?;
    // A caller may close the pipe once it has the address, and the server should outlive that.
    if host.is_some() {
        let _ = writeln!(io::stdout(), "{}\n{}", qr_code(&url)?, tr!("server-scan"));
    }
    let _ = writeln!(io::stdout(), "{}", tr!("server-stop"));
    if let Some(warning) = store.warning() {
        let _ = writeln!(io::stderr(), "{}", tr!("note", text = warning));
    }
    if !args.no_open {
        // A text browser would not return. Without any browser, the printed link will do.
        thread::spawn(move || webbrowser::open(&url));
    }
    server::serve(listener, address, access, store, bots)
}

fn listen(host: &str, asked: Option<u16>) -> anyhow::Result<TcpListener> {
    let port = asked.unwrap_or(USUAL_PORT);
    let bound = match TcpListener::bind((host, port)) {
        Err(_) if asked.is_none() => TcpListener::bind((host, 0)),
        bound => bound,
    };
    bound.map_err(|error| match error.kind() {
        ErrorKind::AddrInUse => anyhow!(tr!("server-port-in-use", port = port.to_string())),
        _ => anyhow!(tr!("server-cannot-listen", host = host, cause = error.to_string())),
    })
}

fn link(address: SocketAddr, access: &Access) -> String {
    format!("http://{address}/{}", access.query())
}

/// The address by which other devices at home most likely reach this one.
fn network_address() -> IpAddr {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let addresses = interfaces.iter().filter_map(|interface| match interface.ip() {
        IpAddr::V4(address) if !address.is_loopback() && !address.is_link_local() => Some(address),
        _ => None,
    });
    // Routers at home hand out 192.168 or 10; containers tend to take 172.
    let rank = |address: &Ipv4Addr| {
        (!address.is_private(), address.octets()[0] != 192, address.octets()[0])
    };
    addresses.min_by_key(rank).unwrap_or(Ipv4Addr::LOCALHOST).into()
}

/// Drawn for a dark terminal; cameras read it either way round.
fn qr_code(url: &str) -> anyhow::Result<String> {
    let code = QrCode::new(url).map_err(|error| anyhow!("{error}"))?;
    Ok(code.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build())
}
