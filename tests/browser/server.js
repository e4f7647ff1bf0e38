// `replicado` as a child process, on a free port and a data folder of its own.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect } from "@playwright/test";

export const PROGRAM =
  process.env.REPLICADO ?? fileURLToPath(new URL("../../target/debug/replicado", import.meta.url));

/** A running command, in English, whose output can be waited for. */
export class Program {
  output = "";

  /**
   * @param {string} folder
   * @param {string[]} words
   */
  constructor(folder, words) {
    this.process = spawn(PROGRAM, [...words, "--data-dir", folder, "--lang", "en", "--no-nearby"]);
    this.exited = once(this.process, "exit");
    for (const stream of [this.process.stdout, this.process.stderr]) {
      stream.setEncoding("utf8").on("data", (text) => {
        this.output += text;
      });
    }
  }

  /**
   * Waits for `pattern`, forgets the output up to its end, and returns its first group.
   * @param {RegExp} pattern
   */
  async prints(pattern) {
    await expect.poll(() => this.output, { intervals: [20] }).toMatch(pattern);
    const match = /** @type {RegExpExecArray} */ (pattern.exec(this.output));
    this.output = this.output.slice(match.index + match[0].length);
    return match[1];
  }

  /** @param {string[]} lines */
  types(...lines) {
    this.process.stdin.write(`${lines.join("\n")}\n`);
  }

  async kill() {
    this.process.kill("SIGKILL");
    await this.exited;
  }
}

export class Server {
  home = mkdtempSync(join(tmpdir(), "replicado-"));
  folder = join(this.home, "server");
  /** It stays the same across restarts. */
  address = "127.0.0.1:0";
  /** @type {Program[]} */
  programs = [];

  get url() {
    return `http://${this.address}/`;
  }

  /** @param {string[]} options */
  async start(options = []) {
    const program = new Program(this.folder, ["serve", "--listen", this.address, ...options]);
    this.programs.unshift(program);
    this.address = await program.prints(/listening on (\S+)\n/);
  }

  /** `kill -9`. */
  kill() {
    return this.programs[0].kill();
  }

  /**
   * The terminal client, in line mode.
   * @param {string} address
   */
  terminal(address) {
    const program = new Program(join(this.home, "terminal"), ["connect", address]);
    this.programs.push(program);
    return program;
  }

  /** @param {string[]} words */
  admin(...words) {
    return JSON.parse(
      execFileSync(PROGRAM, ["admin", ...words, "--json", "--data-dir", this.folder]).toString(),
    );
  }

  async remove() {
    await Promise.all(this.programs.map((program) => program.kill()));
    rmSync(this.home, { recursive: true });
  }
}
