const RETRY_MS = 2000;

/**
 * Bring files into the browser's cache. A fetch can be tried again, whereas an import that has
 * failed once fails for as long as the page lives.
 */
export async function download(paths: string[]): Promise<boolean> {
  const fetched = paths.map(async (path) => {
    const answer = await fetch(path);
    await answer.blob();
    return answer.status < 500;
  });
  return Promise.all(fetched).then(
    (answered) => answered.every(Boolean),
    () => false,
  );
}

/** Try until the server answers, or until `goOn`, which is asked after each failure, says no. */
export async function downloadPatiently(paths: string[], goOn = () => true): Promise<void> {
  while (!(await download(paths)) && goOn())
    await new Promise((resume) => setTimeout(resume, RETRY_MS));
}
