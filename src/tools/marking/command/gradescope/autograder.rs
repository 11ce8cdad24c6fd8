//! The ZIP that Gradescope runs. It carries all that it needs, and downloads nothing.

use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, bail, ensure};
use elf::ElfBytes;
use elf::abi::{EM_X86_64, PT_INTERP, SHT_GNU_VERNEED};
use elf::endian::AnyEndian;
use elf::gnu_symver::VerNeedIterator;

use crate::base::format::zip;
use crate::cli::programs::{Sandboxes, TIMEOUT};
use crate::cli::warn;
use crate::sim::keys::SEEDS;
use crate::sim::program::RUNNER;
use crate::sim::program::sandbox::FILES;
use crate::tools::marking::command::class::{Marker, TIME_LIMIT};
use crate::ui::keys::LANG;

const SETUP: &str = "#!/usr/bin/env bash\nset -e\ncd /autograder/source\nchmod +x vivarium\n[ ! -f deno ] || chmod +x deno\n";
/// Gradescope allows ten minutes by default, and gives 0 to a run that it cuts off.
const USUAL_SECONDS: u32 = 500;
/// Gradescope runs Ubuntu 22.04, which has glibc 2.35.
const NEWEST_GLIBC: u32 = 35;
const LOADER: &[u8] = b"/lib64/ld-linux-x86-64.so.2\0";
const ADVICE: &str = "Unpack the release for Linux, and give its vivarium with --linux-program.";

pub fn zip(linux_program: Option<&PathBuf>, marker: &Marker) -> anyhow::Result<Vec<u8>> {
    let assignment = &marker.terms.assignment;
    let path = linux_program.cloned().map_or_else(std::env::current_exe, Ok)?;
    let program = read_runnable(&path)?;
    ensure!(
        memchr::memmem::find(&program, RUNNER.lines().next().unwrap_or_default().as_bytes())
            .is_some(),
        "{} is not a vivarium that has the sandbox. {ADVICE}",
        path.display()
    );
    let mut files = vec![
        ("setup.sh".into(), 0o755, SETUP.into()),
        ("run_autograder".into(), 0o755, script(marker).into()),
        ("assignment.toml".into(), 0o644, assignment.source.clone().into()),
        ("vivarium".into(), 0o755, program),
    ];
    if assignment.has_programs() {
        // Another build of vivarium must get the Deno and the Python that were released with it.
        let (deno, python) = match linux_program {
            Some(path) if path.with_file_name("python").is_dir() => {
                (path.with_file_name("deno"), path.with_file_name("python"))
            }
            Some(path) => bail!("there is no folder python/ beside {}. {ADVICE}", path.display()),
            None => {
                let installation = Sandboxes::start(&marker.settings)?.installation;
                (installation.deno, installation.python)
            }
        };
        files.push(("deno".into(), 0o755, read_runnable(&deno)?));
        for name in FILES.into_iter().chain(["NOTICE.txt"]) {
            files.push((format!("python/{name}"), 0o644, read(&python.join(name))?));
        }
    }
    Ok(zip::write(&files))
}

fn script(marker: &Marker) -> String {
    let seconds = if marker.settings.has(TIME_LIMIT) { marker.seconds } else { USUAL_SECONDS };
    if seconds > USUAL_SECONDS {
        warn(format!(
            "Set the autograder's timeout on Gradescope to at least {} minutes. It gives 0 to a run that it cuts off.",
            seconds.div_ceil(60) + 1
        ));
    }
    // Each of these has been read as a number or a name.
    let passed_on = marker.settings.only(&[SEEDS, LANG, TIMEOUT]).with(TIME_LIMIT, seconds);
    let flags =
        String::from_iter(passed_on.pairs().map(|(key, value)| format!(" --{key} '{value}'")));
    format!(
        "#!/usr/bin/env bash\nset -e\ncd \"${{AUTOGRADER:-/autograder}}\"\n\
         exec source/vivarium mark submission --assignment source/assignment.toml --run-programs{flags} --results results/results.json\n"
    )
}

fn read(path: &Path) -> anyhow::Result<Vec<u8>> {
    std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

/// Reads a program, and refuses one that Gradescope's machines could not start.
fn read_runnable(path: &Path) -> anyhow::Result<Vec<u8>> {
    let bytes = read(path)?;
    check_runnable(&bytes)
        .map_err(|why| anyhow!("{} cannot run on Gradescope: {why}. {ADVICE}", path.display()))?;
    Ok(bytes)
}

fn check_runnable(bytes: &[u8]) -> anyhow::Result<()> {
    let file = ElfBytes::<AnyEndian>::minimal_parse(bytes)
        .ok()
        .context("it is not a program for Linux")?;
    ensure!(file.ehdr.e_machine == EM_X86_64, "it is not built for an x86-64 processor");
    for segment in file.segments().into_iter().flatten().filter(|it| it.p_type == PT_INTERP) {
        ensure!(
            file.segment_data(&segment)? == LOADER,
            "it needs a C library that Ubuntu does not have"
        );
    }
    let Some(sections) = file.section_headers() else { return Ok(()) };
    for section in sections.iter().filter(|it| it.sh_type == SHT_GNU_VERNEED) {
        let names = file.section_data_as_strtab(&sections.get(section.sh_link as usize)?)?;
        let (header, data) = (file.ehdr, file.section_data(&section)?.0);
        let needs =
            VerNeedIterator::new(header.endianness, header.class, section.sh_info.into(), 0, data);
        for version in needs.flat_map(|(_, versions)| versions) {
            let name = names.get(version.vna_name as usize)?;
            let minor =
                name.strip_prefix("GLIBC_2.").and_then(|it| it.split('.').next()?.parse().ok());
            ensure!(
                minor <= Some(NEWEST_GLIBC),
                "it needs {name}, and Ubuntu 22.04 has only 2.{NEWEST_GLIBC}"
            );
        }
    }
    Ok(())
}
