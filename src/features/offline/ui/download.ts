import { link } from "../../../ui/link.ts";
import { FILE_LIST, type FileList, type ListedFile } from "../rules/file-list.ts";

const LIST_MILLISECONDS = 10_000;

async function fetchNow(path: string, signal?: AbortSignal): Promise<Response> {
  const response = await fetch(link(path), { cache: "no-store", signal });
  if (response.ok) return response;
  throw new Error(`The host answered ${response.status} for /${path}.`);
}

export async function fetchFileList(signal?: AbortSignal): Promise<FileList> {
  // Whoever waits for this holds the lock on the copy.
  const tooLate = AbortSignal.timeout(LIST_MILLISECONDS);
  return (await fetchNow(FILE_LIST, AbortSignal.any([tooLate, signal ?? tooLate]))).json();
}

async function hashOf(bytes: ArrayBuffer): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** The file as a response that can be stored, which one that was redirected cannot. */
export async function downloadFile(file: ListedFile, signal?: AbortSignal): Promise<Response> {
  const response = await fetchNow(file.path, signal);
  const bytes = await response.arrayBuffer();
  // Some hosts add lines of their own to pages, so only the other files can be compared.
  const isPage = /(^|\/|\.html)$/.test(file.path);
  if (!isPage && !(await hashOf(bytes)).startsWith(file.hash)) {
    throw new Error(`The host's /${file.path} is not the one in its list of files.`);
  }
  const type = response.headers.get("Content-Type");
  return new Response(bytes, { headers: type ? { "Content-Type": type } : {} });
}
