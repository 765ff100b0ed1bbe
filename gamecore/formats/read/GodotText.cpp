#include "gamecore/formats/read/GodotText.h"

#include "gamecore/base/Limits.h"
#include "gamecore/base/Tr.h"

namespace sprout {
namespace {

class GodotParser {
public:
    explicit GodotParser(QStringView text) : m_rest(text) {}

    std::vector<GodotSection> parse()
    {
        std::vector<GodotSection> sections;
        while (!isAtEnd()) {
            GodotSection& section = sections.emplace_back(GodotSection{.line = m_line});
            expect(u'[');
            section.kind = word();
            while (!accept(u']'))
                readAssignment(section.attributes);
            while (!isAtEnd() && !m_rest.startsWith(u'['))
                readAssignment(section.properties);
        }
        return sections;
    }

private:
    QStringView take(qsizetype count)
    {
        const QStringView taken = m_rest.left(count);
        m_rest = m_rest.sliced(taken.size());
        m_line += int(std::ranges::count(taken, u'\n'));
        return taken;
    }
    template <class Predicate>
    QStringView takeWhile(const Predicate& belongs)
    {
        return take(std::ranges::find_if_not(m_rest, belongs) - m_rest.begin());
    }

    /// Passes over spaces and comments first.
    bool isAtEnd()
    {
        const auto isSpace = [](QChar letter) { return letter.isSpace(); };
        for (takeWhile(isSpace); m_rest.startsWith(u';'); takeWhile(isSpace))
            takeWhile([](QChar letter) { return letter != u'\n' && letter != u'\r'; });
        return m_rest.isEmpty();
    }
    bool accept(QChar letter) { return !isAtEnd() && m_rest.front() == letter && !take(1).isEmpty(); }
    void expect(QChar letter)
    {
        if (!accept(letter))
            failExpecting(u'"' + QString(letter) + u'"');
    }
    [[noreturn]] void failExpecting(const QString& what) const
    {
        const QString found = m_rest.left(20).toString().section(u'\n', 0, 0).trimmed();
        fail(m_rest.isEmpty() ? tr("is truncated or damaged: it ends where %1 should follow").arg(what)
                              : tr("not a valid Godot resource: expected %1, found %2").arg(what, found),
             tr("line %1").arg(m_line));
    }

    /// A name, a key or a number.
    QString word()
    {
        isAtEnd();
        const QStringView letters =
            takeWhile([](QChar letter) { return !letter.isSpace() && !QStringView(u"[](){}\",:;=").contains(letter); });
        if (letters.isEmpty())
            failExpecting(tr("a name or a value"));
        return letters.toString();
    }

    /// What follows an opening quote.
    QString restOfString()
    {
        QString text;
        while (true) {
            text += takeWhile([](QChar letter) { return letter != u'"' && letter != u'\\'; });
            if (!m_rest.startsWith(u'\\'))
                break;
            const QChar letter = take(2).back();
            if (letter == u'u' || letter == u'U')
                text += QChar::fromUcs4(std::min(take(letter == u'u' ? 4 : 6).toUInt(nullptr, 16), 0x10ffffU));
            else if (const qsizetype control = QStringView(u"btnfr").indexOf(letter); control >= 0)
                text += QLatin1Char("\b\t\n\f\r"[control]);
            else
                text += letter;
        }
        expect(u'"');
        return text;
    }

    void readAssignment(Json& object)
    {
        // Keys like "0:0/0" are not words.
        const QString key =
            accept(u'"')
                ? restOfString()
                : takeWhile([](QChar letter) { return letter != u'=' && letter != u'\n'; }).trimmed().toString();
        expect(u'=');
        object.get_ref<Json::object_t&>().emplace_back(key.toStdString(), value(1));
    }

    /// Colons part items just as commas do, so a dictionary gives its keys and values in turn.
    Json::array_t itemsUntil(QChar end, int depth)
    {
        checkNesting(depth);
        Json::array_t items;
        while (!accept(end)) {
            items.push_back(value(depth + 1));
            if (!accept(u',') && !accept(u':')) {
                expect(end);
                break;
            }
        }
        return items;
    }

    Json dictionary(int depth)
    {
        Json::array_t items = itemsUntil(u'}', depth);
        Json::object_t members;
        for (std::size_t i = 0; i + 1 < items.size(); i += 2) {
            if (items[i].is_string())
                members.emplace_back(items[i].get<std::string>(), std::move(items[i + 1]));
        }
        return members;
    }

    Json value(int depth)
    {
        if (accept(u'['))
            return itemsUntil(u']', depth);
        if (accept(u'{'))
            return dictionary(depth);
        // These mark a string as a name or a path.
        if (accept(u'&') || accept(u'^') || accept(u'@'))
            expect(u'"');
        else if (!accept(u'"'))
            return namedValue(word(), depth);
        return restOfString().toStdString();
    }

    Json namedValue(const QString& name, int depth)
    {
        const bool isTyped = (name == u"Array" || name == u"Dictionary") && m_rest.startsWith(u'[');
        if (isTyped)
            value(depth);
        if (accept(u'(')) {
            Json::array_t arguments = itemsUntil(u')', depth);
            if (isTyped && arguments.size() == 1)
                return std::move(arguments[0]);
            Json call = Json::object();
            call[name.toStdString()] = std::move(arguments);
            return call;
        }
        if (name == u"true" || name == u"false")
            return name == u"true";
        bool isNumber = false;
        if (const double number = name.toDouble(&isNumber); isNumber && std::isfinite(number))
            return jsonNumber(number);
        return name == u"null" || name == u"nil" ? Json() : Json(name.toStdString());
    }

    QStringView m_rest;
    int m_line = 1;
};

} // namespace

std::vector<GodotSection> parseGodotText(const QString& text)
{
    return GodotParser(text).parse();
}

} // namespace sprout
