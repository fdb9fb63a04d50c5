package web

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"mime"
	"net/http"
	"path"
	"strconv"
	"strings"
	"time"
)

// A file is one of the built files. It is compressed once, so that a request,
// which needs no token, costs the server only a copy.
type file struct {
	contentType    string
	plain, gzipped []byte
	etag           string // weak, since both encodings share it
	cacheControl   string
}

// loadFiles returns the files of dist by their paths in a URL.
func loadFiles() map[string]*file {
	files := map[string]*file{}
	// Reading embedded files cannot fail.
	_ = fs.WalkDir(dist, "dist", func(name string, entry fs.DirEntry, _ error) error {
		if entry.IsDir() {
			return nil
		}
		content, _ := dist.ReadFile(name)
		files[strings.TrimPrefix(name, "dist")] = newFile(name, content)
		return nil
	})
	return files
}

func newFile(name string, content []byte) *file {
	var gzipped bytes.Buffer
	w, _ := gzip.NewWriterLevel(&gzipped, gzip.BestCompression) // the level is valid
	_, _ = w.Write(content)                                     // a buffer takes every write
	_ = w.Close()
	hash := sha256.Sum256(content)
	cacheControl := "no-cache" // a new release keeps the file's name
	if strings.HasPrefix(name, "dist"+hashedPrefix) {
		cacheControl = "max-age=31536000, immutable"
	}
	return &file{
		cacheControl: cacheControl,
		contentType:  cmp.Or(mime.TypeByExtension(path.Ext(name)), http.DetectContentType(content)),
		plain:        content,
		gzipped:      gzipped.Bytes(),
		etag:         fmt.Sprintf(`W/"%x"`, hash[:12]),
	}
}

func (f *file) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	r = r.Clone(r.Context())
	r.Header.Del("Range") // thousands of ranges would cost far more than the file
	w.Header().Set("ETag", f.etag)
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(f.negotiate(w.Header(), r)))
}

// serveAsNotFound sends the file with status 404. It has no ETag, since a 304 would hide that status.
func (f *file) serveAsNotFound(w http.ResponseWriter, r *http.Request) {
	body := f.negotiate(w.Header(), r)
	w.WriteHeader(http.StatusNotFound)
	_, _ = w.Write(body) // it fails only if the browser has gone
}

// negotiate returns the body that suits the request, and sets the headers that describe it.
func (f *file) negotiate(header http.Header, r *http.Request) []byte {
	header.Set("Content-Type", f.contentType)
	header.Set("Cache-Control", f.cacheControl)
	header.Add("Vary", "Accept-Encoding")
	if !acceptsGzip(r.Header.Get("Accept-Encoding")) {
		return f.plain
	}
	header.Set("Content-Encoding", "gzip")
	return f.gzipped
}

// acceptsGzip tells whether an Accept-Encoding header names gzip with a weight above zero.
func acceptsGzip(header string) bool {
	for item := range strings.SplitSeq(header, ",") {
		if coding, params, err := mime.ParseMediaType(item); err == nil && coding == "gzip" {
			weight, err := strconv.ParseFloat(cmp.Or(params["q"], "1"), 64)
			return err == nil && weight > 0
		}
	}
	return false
}
