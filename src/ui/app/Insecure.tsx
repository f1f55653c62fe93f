import type { JSX } from 'solid-js';

export function Insecure(): JSX.Element {
  return (
    <main class="page">
      <h1>Skein needs HTTPS</h1>
      <p>
        This page came over plain HTTP. At such an address a browser allows no offline copy, no encryption and no
        camera, so Skein could neither be installed nor sync.
      </p>
      <p>
        Ask whoever runs it for an address that starts with https://. The hosting page of Skein’s manual shows them two
        ways to get one.
      </p>
    </main>
  );
}
