#pragma once

#include "gamecore/base/Problem.h"

#include <QByteArray>
#include <nlohmann/json.hpp>
#include <optional>
#include <unordered_set>

namespace sprout {

using Json = nlohmann::ordered_json;

/// Keeps the order of keys. Fails, naming the line, on bad syntax or nesting past the limit.
Json parseJson(const QByteArray& bytes);

/// Indented for a readable diff: whatever fits on a line stays on one.
QByteArray formatJson(const Json& json);

/// A whole number is written without a decimal point.
Json jsonNumber(double number);

/// A value in a parsed document that knows its place there. Asking for what it is not fails, naming that place.
/// The document must outlive it.
class JsonNode {
public:
    /// The members that find() and operator[] have been asked for.
    using Seen = std::unordered_set<const Json*>;

    /// With `seen`, this node and those below it note there what is read.
    explicit JsonNode(const Json& json, QString place = {}, Seen* seen = nullptr)
        : m_json(&json), m_place(std::move(place)), m_seen(seen)
    {}

    JsonNode operator[](std::string_view key) const;
    std::optional<JsonNode> find(std::string_view key) const;
    std::vector<JsonNode> items() const;
    /// The items of the list under `key`; none if the key is absent.
    std::vector<JsonNode> items(std::string_view key) const;
    std::vector<std::pair<QString, JsonNode>> members() const;

    bool toBool() const;
    double toNumber(double min, double max) const;
    int toInt(int min, int max) const;
    QString toString() const;
    Id toId() const;

    const Json& json() const { return *m_json; }
    const QString& place() const { return m_place; }
    [[noreturn]] void fail(const QString& cause) const { sprout::fail(cause, m_place); }

private:
    QString placeOf(const QString& key) const { return m_place.isEmpty() ? key : m_place + u'.' + key; }
    [[noreturn]] void failExpecting(const QString& what) const;

    const Json* m_json;
    QString m_place;
    Seen* m_seen;
};

} // namespace sprout
