package agent

import (
	"bytes"
	"encoding/json"
	"reflect"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
	"github.com/tidwall/sjson"

	"errand/internal/redact"
)

// object is a valid JSON object. Edits keep its order and its numbers.
type object []byte

func (o object) get(name string) gjson.Result { return gjson.GetBytes(o, gjson.Escape(name)) }

func (o object) with(name string, value json.RawMessage) object {
	edited, _ := sjson.SetRawBytes(o, member(name), value) // Only a malformed path fails.
	return edited
}

func (o object) without(name string) object {
	edited, _ := sjson.DeleteBytes(o, member(name)) // Only a malformed path fails.
	return edited
}

// redacted removes never_send from the chosen members. They are redacted as one
// object, since a key tells what its value is and keys must stay distinct.
func (o object) redacted(redactor *redact.Redactor, chosen func(name string) bool) object {
	if redactor == nil {
		return o
	}
	all := o.entries()
	picked := slices.DeleteFunc(slices.Clone(all), func(e entry) bool { return !chosen(e.name) })
	clean := object(redactor.JSON(json.RawMessage(objectOf(picked)))).entries()
	for i := range all {
		if chosen(all[i].name) {
			all[i], clean = clean[0], clean[1:]
		}
	}
	return objectOf(all)
}

// entry is one member of an object, with its JSON text.
type entry struct{ name, text string }

func (o object) entries() (entries []entry) {
	for key, value := range gjson.ParseBytes(o).ForEach {
		entries = append(entries, entry{key.Str, key.Raw + ":" + value.Raw})
	}
	return entries
}

func objectOf(entries []entry) object {
	texts := make([]string, len(entries))
	for i, e := range entries {
		texts[i] = e.text
	}
	return object("{" + strings.Join(texts, ",") + "}")
}

func sameJSON(a, b json.RawMessage) bool { return reflect.DeepEqual(decoded(a), decoded(b)) }

// decoded lets JSON be compared whatever the order of its keys.
func decoded(valid json.RawMessage) (value any) {
	decoder := json.NewDecoder(bytes.NewReader(valid))
	decoder.UseNumber()
	_ = decoder.Decode(&value)
	return value
}

// member is the path of an object's key, whatever characters that has.
func member(name string) string { return ":" + gjson.Escape(name) }
