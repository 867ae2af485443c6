// Package openapi turns the operations of an OpenAPI 3.0 or 3.1 description into a
// connector's definition. It reads only what the chosen operations need, so that a fault
// in one part of a large description costs only that part.
package openapi

import (
	"cmp"
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"errand/internal/fault"
	"errand/internal/spec"
	"errand/internal/tool"
)

// Limits on a description.
const (
	MaxSize       = 32 << 20
	maxOperations = 20_000
	// maxHops bounds a chain of references, and so ends one that goes round.
	maxHops = 32
)

// Description is one that has been read. It is not safe for concurrent use.
type Description struct {
	Title      string           `json:"title"`
	Version    string           `json:"version"`
	BaseURL    string           `json:"base_url,omitempty" doc:"Left out if the description names no whole URL, so that an import must give one."`
	Security   []SecurityScheme `json:"security" nullable:"false"`
	Operations []Operation      `json:"operations" nullable:"false"`
	Warnings   []string         `json:"warnings,omitempty"`

	// members holds the keys of each object that a reference has led through, by pointer.
	members map[string]map[string]gjson.Result
	root    map[string]gjson.Result
	server  string
}

// Operation is one that can be chosen.
type Operation struct {
	Name       string   `json:"name" doc:"The action's name, which does not depend on what else is chosen."`
	ID         string   `json:"id,omitempty" doc:"Its operationId."`
	Method     string   `json:"method"`
	Path       string   `json:"path"`
	Summary    string   `json:"summary,omitempty"`
	Tags       []string `json:"tags,omitempty"`
	Deprecated bool     `json:"deprecated,omitempty"`
	Problem    string   `json:"problem,omitempty" doc:"Why it cannot be imported."`

	keys, item map[string]gjson.Result
}

// Read takes JSON or YAML. source is the URL that it came from, if any.
func Read(data []byte, source string) (*Description, error) {
	if len(data) > MaxSize {
		return nil, fault.TooLarge("the description is larger than %d MiB; cut it down to the paths that you need", MaxSize>>20)
	}
	text, err := spec.File{Name: "description", Data: data}.JSON()
	if err != nil {
		return nil, fault.Invalid("this cannot be read as JSON or YAML: %v", err)
	}
	d := &Description{root: gjson.Parse(text).Map(), Operations: []Operation{}}
	d.members = map[string]map[string]gjson.Result{"#": d.root}
	switch version := d.root["openapi"].String(); {
	case d.root["swagger"].Exists():
		return nil, fault.Invalid("this is a Swagger 2.0 description; convert it to OpenAPI 3 first")
	case version != "3" && !strings.HasPrefix(version, "3."):
		return nil, fault.Invalid(`this is no OpenAPI 3 description; it must have a key such as "openapi: 3.1.0"`)
	}
	d.Title, d.Version = d.root["info"].Get("title").String(), d.root["info"].Get("version").String()
	d.server = serverOf(d.root["servers"])
	d.readSecurity()
	if err := d.readOperations(); err != nil {
		return nil, err
	}
	d.BaseURL = absolute(source, cmp.Or(d.server, "/"))
	return d, nil
}

var methods = []string{"get", "head", "post", "put", "patch", "delete", "options"}

func (d *Description) readOperations() error {
	taken := names{}
	for path, item := range d.root["paths"].ForEach {
		item, err := d.resolve(item)
		if err != nil {
			d.Warnings = append(d.Warnings, fmt.Sprintf("the path %s is left out: %v", path.Str, err))
		}
		if !strings.HasPrefix(path.Str, "/") {
			continue // An extension.
		}
		shared := item.Map()
		for method, value := range item.ForEach {
			if !slices.Contains(methods, method.Str) || !value.IsObject() {
				continue
			}
			if len(d.Operations) == maxOperations {
				return fault.TooLarge("the description has more than %d operations; cut it down to the paths that you need", maxOperations)
			}
			keys := value.Map()
			op := Operation{
				ID: keys["operationId"].String(), Method: strings.ToUpper(method.Str), Path: path.Str, keys: keys, item: shared,
				Summary: prose(cmp.Or(keys["summary"].Str, keys["description"].Str), 200), Deprecated: keys["deprecated"].Bool(),
			}
			op.Name = taken.claim(cmp.Or(snake(op.ID), snake(method.Str+" "+path.Str)))
			for _, tag := range keys["tags"].Array() {
				op.Tags = append(op.Tags, tag.String())
			}
			d.server = cmp.Or(d.server, op.server())
			if _, err := d.plan(&op); err != nil {
				op.Problem = err.Error()
			}
			d.Operations = append(d.Operations, op)
		}
	}
	return nil
}

func (op *Operation) server() string {
	return cmp.Or(serverOf(op.keys["servers"]), serverOf(op.item["servers"]))
}

// serverOf returns the first server's URL, with its variables' defaults.
func serverOf(servers gjson.Result) string {
	link := servers.Get("0.url").Str
	for name, variable := range servers.Get("0.variables").ForEach {
		link = strings.ReplaceAll(link, "{"+name.Str+"}", variable.Get("default").String())
	}
	return link
}

// absolute returns "" unless link, read at base, is a whole HTTP URL. Braces would be read as an expression.
func absolute(base, link string) string {
	from, err := url.Parse(base)
	if err != nil || link == "" || strings.ContainsAny(link, "{}") {
		return ""
	}
	u, err := from.Parse(link)
	if err != nil || u.Host == "" || u.Scheme != "http" && u.Scheme != "https" {
		return ""
	}
	return u.String()
}

// resolve follows a value's $ref, if it has one.
func (d *Description) resolve(value gjson.Result) (gjson.Result, error) {
	for range maxHops {
		ref := value.Get("$ref")
		if ref.Type != gjson.String {
			return value, nil
		}
		var err error
		if value, err = d.target(ref.Str); err != nil {
			return value, err
		}
	}
	return gjson.Result{}, fmt.Errorf("the reference %.200q leads round in a circle", value.Get("$ref").Str)
}

var pointerEscapes = strings.NewReplacer("~1", "/", "~0", "~")

// target reads nothing outside the description: no file of the server's, and no URL.
func (d *Description) target(ref string) (value gjson.Result, err error) {
	pointer, err := url.PathUnescape(ref)
	if err != nil || !strings.HasPrefix(pointer, "#/") {
		return value, fmt.Errorf("it refers to %.200q, outside the description; bundle that into one file first", ref)
	}
	at := "#"
	for step := range strings.SplitSeq(pointer[2:], "/") {
		if d.members[at] == nil {
			d.members[at] = map[string]gjson.Result{}
			for key, member := range value.ForEach {
				d.members[at][key.String()] = member
			}
		}
		if value = d.members[at][pointerEscapes.Replace(step)]; !value.Exists() {
			return value, fmt.Errorf("it refers to %.200q, which the description does not have", ref)
		}
		at += "/" + step
	}
	return value, nil
}

// names hands out each name once, and holds the last number that was added to it.
type names map[string]int

func (n names) claim(wanted string) string {
	name := wanted
	for n[name] > 0 {
		n[wanted]++
		name = wanted + "_" + strconv.Itoa(n[wanted])
	}
	n[name] = 1
	return name
}

var (
	wordStart = regexp.MustCompile(`([a-z0-9])([A-Z])`)
	notWord   = regexp.MustCompile(`[^a-z0-9]+`)
)

func snake(text string) string {
	text = strings.ToLower(wordStart.ReplaceAllString(text, "${1}_$2"))
	return tool.FirstChars(strings.Trim(notWord.ReplaceAllString(text, "_"), "_"), 120)
}

// prose makes one line of up to n characters. Every one of them is paid for at each turn.
func prose(text string, n int) string {
	text = strings.Join(strings.FieldsFunc(text, func(r rune) bool { return r <= ' ' }), " ")
	if short := tool.FirstChars(text, n); len(short) < len(text) {
		return short + "…"
	}
	return text
}
