import { HashRouter, Navigate, Route } from '@solidjs/router';
import { createResource, ErrorBoundary, type JSX, lazy, Show } from 'solid-js';
import { FormDialog } from '#ui/kit/FormDialog.tsx';
import { applyTheme } from '#ui/kit/preferences.ts';
import { SkeinContext } from '#ui/kit/skein.ts';
import { Toast } from '#ui/kit/Toast.tsx';
import { Failure } from './Failure.tsx';
import { GameImport } from './GameImport.tsx';
import { Home } from './Home.tsx';
import { openSkein } from './open-skein.ts';
import { Progress } from './Progress.tsx';
import './shell.css';

const About = lazy(async () => ({ default: (await import('./About.tsx')).About }));
const BackupsPage = lazy(() => import('#ui/keeping/BackupsPage.tsx'));
const CharacterPage = lazy(async () => ({ default: (await import('./CharacterPage.tsx')).CharacterPage }));
const TableNotebook = lazy(async () => ({ default: (await import('./TableNotebook.tsx')).TableNotebook }));
const GamemasterPage = lazy(() => import('./GamemasterPage.tsx'));
const JoinPage = lazy(() => import('#ui/sharing/JoinPage.tsx'));
const PacksPage = lazy(() => import('./PacksPage.tsx'));
const RunTable = lazy(() => import('./RunTable.tsx'));
const SharedTablePage = lazy(() => import('#ui/sharing/SharedTablePage.tsx'));

export function App(): JSX.Element {
  applyTheme();
  // A page's code is fetched while the database opens.
  if (location.hash.startsWith('#/character/')) void CharacterPage.preload();
  const [skein] = createResource(openSkein);
  return (
    <ErrorBoundary fallback={(error) => <Failure error={error} />}>
      <Progress />
      <Show when={skein()} keyed>
        {(opened) => (
          <SkeinContext.Provider value={opened}>
            <HashRouter
              root={(page) => (
                <>
                  {page.children}
                  <FormDialog />
                </>
              )}
            >
              <Route path="/" component={Home} />
              <Route path="/about" component={About} />
              <Route path="/backups" component={BackupsPage} />
              <Route path="/import/:game" component={GameImport} />
              <Route path="/character/:id/:tab?" component={CharacterPage} />
              <Route path="/join/:code?" component={JoinPage} />
              <Route path="/packs/:id" component={PacksPage} />
              <Route path="/run" component={RunTable} />
              <Route path="/screen/:id/:view?" component={GamemasterPage} />
              <Route path="/table/:id" component={SharedTablePage} />
              <Route path={['/table/:id/notebook', '/screen/:id/notebook']} component={TableNotebook} />
              <Route path="*" component={() => <Navigate href="/" />} />
            </HashRouter>
            <Toast />
          </SkeinContext.Provider>
        )}
      </Show>
    </ErrorBoundary>
  );
}
