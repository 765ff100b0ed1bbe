#include "gamecore/base/Json.h"

#include "gamecore/base/Files.h"
#include "gamecore/base/Tr.h"

namespace sprout {
namespace {

/// Builds the document from the parser's events. The library's own builder searches an ordered object for each new
/// key, which takes seconds for an atlas of many thousand frames.
class JsonBuilder final : public Json::json_sax_t {
public:
    explicit JsonBuilder(const QByteArray& text) : m_text(text) {}
    Json take() { return std::move(m_root); }

    bool null() override { return add(nullptr); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(number_integer_t value) override { return add(value); }
    bool number_unsigned(number_unsigned_t value) override { return add(value); }
    bool number_float(number_float_t value, const string_t& /*text*/) override { return add(value); }
    bool string(string_t& value) override { return add(std::move(value)); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(); }
    bool start_array(std::size_t /*size*/) override { return open(); }
    bool key(string_t& name) override
    {
        m_open.back().keys.push_back(std::move(name));
        return true;
    }
    bool end_array() override { return close(std::move(m_open.back().values)); }
    bool end_object() override
    {
        Container& container = m_open.back();
        Json::object_t object;
        object.reserve(container.keys.size());
        for (std::size_t i = 0; i < container.keys.size(); ++i)
            object.emplace_back(std::move(container.keys[i]), std::move(container.values[i]));
        return close(std::move(object));
    }
    bool parse_error(std::size_t position, const std::string& /*token*/, const Json::exception& error) override
    {
        const QString detail = QString::fromUtf8(error.what()).section(" - ", -1).section("] ", -1).left(120);
        fail(tr("not valid JSON: %1").arg(detail), tr("line %1").arg(m_text.left(qsizetype(position)).count('\n') + 1));
    }

private:
    struct Container {
        std::vector<std::string> keys;
        Json::array_t values;
    };

    bool open()
    {
        checkNesting(std::ssize(m_open) + 1);
        m_open.emplace_back();
        return true;
    }
    bool close(Json container)
    {
        m_open.pop_back();
        return add(std::move(container));
    }
    bool add(Json value)
    {
        (m_open.empty() ? m_root : m_open.back().values.emplace_back()) = std::move(value);
        return true;
    }

    QByteArray m_text;
    std::vector<Container> m_open;
    Json m_root;
};

constexpr std::size_t lineWidth = 120;

/// Appends `json`, on one line if `indent` is absent, in which case it gives up once `out` is longer than `stopAt`.
void appendJson(std::string& out, const Json& json, std::optional<std::size_t> indent, std::size_t stopAt = 0)
{
    if (!json.is_structured() || json.empty()) {
        out += json.dump(-1, ' ', false, Json::error_handler_t::replace);
        return;
    }
    if (indent) {
        const std::size_t start = out.size();
        const bool isNumberList = json.is_array() && json.front().is_number();
        const std::size_t lineEnd = isNumberList ? std::string::npos : out.rfind('\n') + 1 + lineWidth;
        appendJson(out, json, std::nullopt, lineEnd);
        if (out.size() < lineEnd)
            return;
        out.resize(start);
    }
    const auto breakLine = [&](std::size_t depth) { out.append("\n").append(2 * depth, ' '); };
    out += json.is_object() ? '{' : '[';
    for (auto item = json.begin(); item != json.end() && (indent || out.size() < stopAt); ++item) {
        if (item != json.begin())
            out += indent ? "," : ", ";
        if (indent)
            breakLine(*indent + 1);
        if (json.is_object())
            out += Json(item.key()).dump() + ": ";
        appendJson(out, *item, indent ? std::optional(*indent + 1) : std::nullopt, stopAt);
    }
    if (indent)
        breakLine(*indent);
    out += json.is_object() ? '}' : ']';
}

} // namespace

Json parseJson(const QByteArray& bytes)
{
    const QByteArray text = decodeText(bytes).toUtf8();
    JsonBuilder builder(text);
    Json::sax_parse(text.begin(), text.end(), &builder);
    return builder.take();
}

QByteArray formatJson(const Json& json)
{
    std::string text;
    appendJson(text, json, 0);
    return QByteArray::fromStdString(text + '\n');
}

Json jsonNumber(double number)
{
    return number == std::floor(number) && std::abs(number) < 1e15 ? Json(std::int64_t(number)) : Json(number);
}

JsonNode JsonNode::operator[](std::string_view key) const
{
    if (std::optional<JsonNode> member = find(key))
        return *std::move(member);
    fail(tr("\"%1\" is missing").arg(QLatin1String(key.data(), qsizetype(key.size()))));
}

std::optional<JsonNode> JsonNode::find(std::string_view key) const
{
    if (!m_json->is_object())
        failExpecting(tr("an object"));
    const auto member = m_json->find(key);
    if (m_seen && member != m_json->end())
        m_seen->insert(&*member);
    if (member == m_json->end() || member->is_null())
        return std::nullopt;
    return JsonNode(*member, placeOf(QString::fromLatin1(key.data(), qsizetype(key.size()))), m_seen);
}

std::vector<JsonNode> JsonNode::items() const
{
    if (!m_json->is_array())
        failExpecting(tr("a list"));
    std::vector<JsonNode> nodes;
    for (const Json& item : *m_json)
        nodes.emplace_back(item, m_place + u'[' + QString::number(nodes.size()) + u']', m_seen);
    return nodes;
}

std::vector<JsonNode> JsonNode::items(std::string_view key) const
{
    const std::optional<JsonNode> list = find(key);
    return list ? list->items() : std::vector<JsonNode>();
}

std::vector<std::pair<QString, JsonNode>> JsonNode::members() const
{
    if (!m_json->is_object())
        failExpecting(tr("an object"));
    std::vector<std::pair<QString, JsonNode>> nodes;
    for (auto member = m_json->begin(); member != m_json->end(); ++member) {
        const QString key = QString::fromStdString(member.key());
        nodes.emplace_back(key, JsonNode(*member, placeOf(key), m_seen));
    }
    return nodes;
}

bool JsonNode::toBool() const
{
    if (!m_json->is_boolean())
        failExpecting(tr("true or false"));
    return m_json->get<bool>();
}

double JsonNode::toNumber(double min, double max) const
{
    if (!m_json->is_number() || m_json->get<double>() < min || m_json->get<double>() > max)
        failExpecting(tr("a number from %1 to %2").arg(min, 0, 'g', 12).arg(max, 0, 'g', 12));
    return m_json->get<double>();
}

int JsonNode::toInt(int min, int max) const
{
    const double number = toNumber(min, max);
    if (number != std::floor(number))
        failExpecting(tr("a whole number"));
    return int(number);
}

QString JsonNode::toString() const
{
    if (!m_json->is_string())
        failExpecting(tr("text"));
    return QString::fromStdString(m_json->get_ref<const std::string&>());
}

Id JsonNode::toId() const
{
    const std::optional<Id> id = Id::parse(toString());
    if (!id)
        failExpecting(tr("an id of up to %1 small letters, digits and dashes").arg(Id::capacity));
    return *id;
}

void JsonNode::failExpecting(const QString& what) const
{
    fail(tr("expected %1, found %2").arg(what, QString::fromStdString(m_json->dump()).left(40)));
}

} // namespace sprout
