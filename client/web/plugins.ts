// The esbuild plugins that keep the first load small.
import { readdir, readFile } from "node:fs/promises";
import { relative, sep } from "node:path";
import { create, fromBinary, toBinary } from "@bufbuild/protobuf";
import { DescriptorProtoSchema, FileDescriptorProtoSchema, type FileDescriptorProto } from "@bufbuild/protobuf/wkt";
import type { Plugin } from "esbuild";

/** The page sends and reads binary messages only, but Connect's transport imports the JSON codec as well. */
const withoutJsonCodec: Plugin = {
  name: "without-json-codec",
  setup(builder) {
    for (const way of ["from", "to"]) {
      const filter = new RegExp(`@bufbuild.protobuf.dist.esm.${way}-json.js$`);
      builder.onLoad({ filter }, () => ({ contents: `export let ${way}Json, ${way}JsonString;` }));
    }
  },
};

const sources = (await readdir("src", { recursive: true })).filter((path) => /^(?!gen\b).*\.tsx?$/.test(path));
const words = new Set((await Promise.all(sources.map((path) => readFile(`src/${path}`, "utf8")))).join().match(/\w+/g));

/** Leaves out of a file's descriptor its options, and the methods that the page never names, with their messages. */
function trim(file: FileDescriptorProto): FileDescriptorProto {
  file.options = undefined;
  for (const service of file.service) {
    const unused = service.method.filter(({ name }) => !words.has(name.charAt(0).toLowerCase() + name.slice(1)));
    service.method = service.method.filter((method) => !unused.includes(method));
    for (const method of service.method) method.options = undefined;
    // The generated code finds a message by its index, so an empty one keeps its place.
    file.messageType = file.messageType.map((message) =>
      unused.some(({ name }) => [`${name}Request`, `${name}Response`].includes(message.name))
        ? create(DescriptorProtoSchema, { name: "Unused" })
        : message,
    );
  }
  return file;
}

/** Trims the API's descriptors, and takes them out of base64, which hides their repeated words from gzip. */
const smallDescriptors: Plugin = {
  name: "small-descriptors",
  setup(builder) {
    const shrink = (base64: string) => {
      const file = trim(fromBinary(FileDescriptorProtoSchema, Buffer.from(base64.slice(1, -1), "base64")));
      return `/*@__PURE__*/ btoa(${JSON.stringify(Buffer.from(toBinary(FileDescriptorProtoSchema, file)).toString("latin1"))})`;
    };
    builder.onLoad({ filter: /_pb\.ts$/ }, async ({ path }) => ({
      contents: (await readFile(path, "utf8")).replace(/(?<=fileDesc\()"[^"]+"/, shrink),
      loader: "ts",
    }));
  },
};

interface MessageDescriptor {
  name: string;
  field?: { typeName?: string }[];
  nestedType?: MessageDescriptor[];
}

/**
 * To read descriptors, the protobuf library carries all of descriptor.proto. This leaves it the messages that describe an API
 * in proto3, in their order, by which it finds them. It skips the fields of the other types as unknown.
 */
const lessDescriptorProto: Plugin = {
  name: "less-descriptor-proto",
  setup(builder) {
    const needed = /^(FileDescriptorSet|\w*DescriptorProto|MessageOptions)$/;
    const isNeeded = ({ typeName }: { typeName?: string }) => !typeName || needed.test(typeName.split(".")[3] ?? "");
    const prune = (message: MessageDescriptor): MessageDescriptor => ({
      ...message,
      field: message.field?.filter(isNeeded),
      nestedType: message.nestedType?.map(prune),
    });
    const pruneFile = (json: string) => {
      const file = JSON.parse(json) as { messageType: MessageDescriptor[] };
      return JSON.stringify({
        ...file,
        messageType: file.messageType.filter(({ name }) => needed.test(name)).map(prune),
        enumType: [],
      });
    };
    builder.onLoad({ filter: /descriptor_pb\.js$/ }, async ({ path }) => ({
      contents: (await readFile(path, "utf8")).replace(/(?<=boot\()\{.*\}(?=\);)/, pruneFile),
    }));
  },
};

/**
 * esbuild makes a file for each set of parts that share some code, and many small files compress badly.
 * With each part that loads on demand importing the whole first load, which has run by then, that stays one file.
 */
const oneFirstFile: Plugin = {
  name: "one-first-file",
  setup(builder) {
    builder.onResolve({ filter: /./ }, async ({ path, kind, resolveDir }) => {
      if (kind !== "dynamic-import") return undefined;
      const part = await builder.resolve(path, { kind: "import-statement", resolveDir });
      return { path: relative(".", part.path).replaceAll(sep, "/"), namespace: "part", errors: part.errors };
    });
    builder.onLoad({ filter: /./, namespace: "part" }, ({ path }) => ({
      contents: `import "./src/main.tsx"; export * from "./${path}";`,
      resolveDir: ".",
    }));
  },
};

export const plugins = [withoutJsonCodec, smallDescriptors, lessDescriptorProto, oneFirstFile];
