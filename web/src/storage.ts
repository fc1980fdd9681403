// The data file in IndexedDB, as one record. A tab works on it only under a lock.

export interface Stored {
  /** Changes with every write, so that a tab can tell whether its copy is still good. */
  version: string;
  file: Uint8Array;
  /** The JSON of `web/notes.py`. Version 1.2.0 stored none. */
  notes?: string;
}

export const NOTHING: Stored = { version: "", file: new Uint8Array() };

const NAME = "bokbulbok";

async function transact<Value>(
  mode: IDBTransactionMode,
  ask: (store: IDBObjectStore) => IDBRequest<Value>,
): Promise<Value> {
  const database = await new Promise<IDBDatabase>((resolve, reject) => {
    const opening = indexedDB.open(NAME, 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("data");
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(opening.error);
  });
  try {
    // Strict, so that "complete" means that it is on the disk.
    const transaction = database.transaction("data", mode, { durability: "strict" });
    const request = ask(transaction.objectStore("data"));
    return await new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
    });
  } finally {
    database.close();
  }
}

export function save(stored: Stored): Promise<unknown> {
  return transact("readwrite", (store) => store.put(stored, "file"));
}

/** A record of another shape is handed on as a damaged file, which can then be saved. */
function asStored(record: Stored): Stored {
  if (record?.file instanceof Uint8Array && typeof record.version === "string") return record;
  return { version: "unknown", file: new TextEncoder().encode(JSON.stringify([record])) };
}

/** Run `work` on what is stored while no other tab can; on null if the storage cannot be read. */
export async function exclusively<Value>(
  work: (stored: Stored | null) => Promise<Value>,
): Promise<Value> {
  let hasBegun = false;
  try {
    return await navigator.locks.request(NAME, async () => {
      const stored = await transact<Stored | undefined>("readonly", (store) => store.get("file"));
      hasBegun = true;
      return work(stored === undefined ? NOTHING : asStored(stored));
    });
  } catch (error) {
    if (hasBegun) throw error;
    return work(null);
  }
}
