import django.db.models.deletion
import knowledge.models.versioned
import uuid
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
    ]

    operations = [
        migrations.CreateModel(
            name='Bot',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.SlugField(help_text='Its name in commands and links.', max_length=64, unique=True)),
                ('encoder', models.CharField(default='sentence-transformers/all-MiniLM-L6-v2', help_text='Any sentence-transformers model.', max_length=200)),
                ('web_chat', models.BooleanField(default=True, verbose_name='public web chat')),
                ('head', models.PositiveIntegerField(default=0, editable=False, verbose_name='version')),
                ('stamp', models.UUIDField(default=uuid.uuid4, editable=False)),
                ('created_at', models.DateTimeField(auto_now_add=True)),
            ],
            options={
                'ordering': ['key'],
            },
        ),
        migrations.CreateModel(
            name='StoredVector',
            fields=[
                ('digest', models.CharField(help_text='Of encoder and text.', max_length=32, primary_key=True, serialize=False)),
                ('vector', models.BinaryField()),
            ],
        ),
        migrations.CreateModel(
            name='Draft',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('base_version', models.PositiveIntegerField()),
                ('author', models.TextField()),
                ('summary', models.TextField(blank=True)),
                ('changes', models.TextField(help_text='JSON as text, because PostgreSQL reorders JSON keys.')),
                ('from_file', models.BooleanField(default=False, help_text='Loaded, not edited by hand.')),
                ('created_at', models.DateTimeField(auto_now_add=True)),
                ('bot', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='drafts', to='knowledge.bot')),
            ],
        ),
        migrations.CreateModel(
            name='ActionItem',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.CharField(max_length=120)),
                ('position', models.BigIntegerField(default=0, editable=False)),
                ('valid_from', models.PositiveIntegerField(editable=False, null=True)),
                ('valid_until', models.PositiveIntegerField(editable=False, null=True)),
                ('staged_by', models.UUIDField(editable=False, null=True)),
                ('inputs', knowledge.models.versioned.OrderedJSONField(default=list)),
                ('slots', knowledge.models.versioned.OrderedJSONField(blank=True, default=dict)),
                ('steps', knowledge.models.versioned.OrderedJSONField(blank=True, default=list)),
                ('outputs', knowledge.models.versioned.OrderedJSONField(blank=True, default=dict)),
                ('timed_answers', knowledge.models.versioned.OrderedJSONField(blank=True, default=list, help_text='Answers for certain days, hours or dates.')),
                ('after', knowledge.models.versioned.OrderedJSONField(blank=True, default=list)),
                ('attachments', knowledge.models.versioned.OrderedJSONField(blank=True, default=list)),
                ('button', models.TextField(blank=True)),
                ('bot', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='+', to='knowledge.bot')),
            ],
            options={
                'verbose_name': 'skill',
                'ordering': ['position', 'id'],
                'abstract': False,
                'indexes': [models.Index(fields=['bot', 'key'], name='knowledge_a_bot_id_cf23dc_idx'), models.Index(fields=['bot', 'valid_from'], name='knowledge_a_bot_id_f6fe24_idx'), models.Index(fields=['bot', 'valid_until'], name='knowledge_a_bot_id_255429_idx')],
            },
        ),
        migrations.CreateModel(
            name='Category',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.CharField(max_length=120)),
                ('position', models.BigIntegerField(default=0, editable=False)),
                ('valid_from', models.PositiveIntegerField(editable=False, null=True)),
                ('valid_until', models.PositiveIntegerField(editable=False, null=True)),
                ('staged_by', models.UUIDField(editable=False, null=True)),
                ('plural', models.TextField(blank=True)),
                ('aliases', knowledge.models.versioned.OrderedJSONField(blank=True, default=list)),
                ('bot', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='+', to='knowledge.bot')),
            ],
            options={
                'verbose_name_plural': 'categories',
                'ordering': ['position', 'id'],
                'abstract': False,
                'indexes': [models.Index(fields=['bot', 'key'], name='knowledge_c_bot_id_03ff40_idx'), models.Index(fields=['bot', 'valid_from'], name='knowledge_c_bot_id_0fd4d5_idx'), models.Index(fields=['bot', 'valid_until'], name='knowledge_c_bot_id_8f9214_idx')],
            },
        ),
        migrations.CreateModel(
            name='DataItem',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.CharField(max_length=120)),
                ('position', models.BigIntegerField(default=0, editable=False)),
                ('valid_from', models.PositiveIntegerField(editable=False, null=True)),
                ('valid_until', models.PositiveIntegerField(editable=False, null=True)),
                ('staged_by', models.UUIDField(editable=False, null=True)),
                ('name', models.CharField(max_length=300)),
                ('categories', knowledge.models.versioned.OrderedJSONField(blank=True, default=list)),
                ('aliases', knowledge.models.versioned.OrderedJSONField(blank=True, default=list)),
                ('values', knowledge.models.versioned.OrderedJSONField(blank=True, default=dict)),
                ('available', knowledge.models.versioned.OrderedJSONField(blank=True, default=list, help_text='The days, hours or dates on which it can be had.')),
                ('unavailable_until', models.TextField(blank=True, help_text='Sold out until then.', null=True)),
                ('timed_prices', knowledge.models.versioned.OrderedJSONField(blank=True, default=list, help_text='Prices for certain days, hours or dates.')),
                ('bot', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='+', to='knowledge.bot')),
            ],
            options={
                'ordering': ['position', 'id'],
                'abstract': False,
                'indexes': [models.Index(fields=['bot', 'key'], name='knowledge_d_bot_id_992d21_idx'), models.Index(fields=['bot', 'valid_from'], name='knowledge_d_bot_id_5f20e5_idx'), models.Index(fields=['bot', 'valid_until'], name='knowledge_d_bot_id_7473b1_idx')],
            },
        ),
        migrations.CreateModel(
            name='Document',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.CharField(max_length=120)),
                ('position', models.BigIntegerField(default=0, editable=False)),
                ('valid_from', models.PositiveIntegerField(editable=False, null=True)),
                ('valid_until', models.PositiveIntegerField(editable=False, null=True)),
                ('staged_by', models.UUIDField(editable=False, null=True)),
                ('title', models.TextField(help_text='Shown to guests as the source of a passage.')),
                ('text', models.TextField(help_text='Any guest may be quoted any part of it.')),
                ('bot', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='+', to='knowledge.bot')),
            ],
            options={
                'ordering': ['position', 'id'],
                'abstract': False,
                'indexes': [models.Index(fields=['bot', 'key'], name='knowledge_d_bot_id_562475_idx'), models.Index(fields=['bot', 'valid_from'], name='knowledge_d_bot_id_79953c_idx'), models.Index(fields=['bot', 'valid_until'], name='knowledge_d_bot_id_38f128_idx')],
            },
        ),
        migrations.CreateModel(
            name='FalseAlarm',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.CharField(max_length=120)),
                ('position', models.BigIntegerField(default=0, editable=False)),
                ('valid_from', models.PositiveIntegerField(editable=False, null=True)),
                ('valid_until', models.PositiveIntegerField(editable=False, null=True)),
                ('staged_by', models.UUIDField(editable=False, null=True)),
                ('text', models.TextField(help_text='A message that the guard must let through.')),
                ('bot', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='+', to='knowledge.bot')),
            ],
            options={
                'ordering': ['position', 'id'],
                'abstract': False,
                'indexes': [models.Index(fields=['bot', 'key'], name='knowledge_f_bot_id_a1f103_idx'), models.Index(fields=['bot', 'valid_from'], name='knowledge_f_bot_id_a5b9f0_idx'), models.Index(fields=['bot', 'valid_until'], name='knowledge_f_bot_id_173184_idx')],
            },
        ),
        migrations.CreateModel(
            name='Persona',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.CharField(max_length=120)),
                ('position', models.BigIntegerField(default=0, editable=False)),
                ('valid_from', models.PositiveIntegerField(editable=False, null=True)),
                ('valid_until', models.PositiveIntegerField(editable=False, null=True)),
                ('staged_by', models.UUIDField(editable=False, null=True)),
                ('traits', knowledge.models.versioned.OrderedJSONField(blank=True, default=list, help_text="Each has `about`, its subject's names, and `says`.")),
                ('bot', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='+', to='knowledge.bot')),
            ],
            options={
                'ordering': ['position', 'id'],
                'abstract': False,
                'indexes': [models.Index(fields=['bot', 'key'], name='knowledge_p_bot_id_6afbdc_idx'), models.Index(fields=['bot', 'valid_from'], name='knowledge_p_bot_id_80c36f_idx'), models.Index(fields=['bot', 'valid_until'], name='knowledge_p_bot_id_a8aa72_idx')],
            },
        ),
        migrations.CreateModel(
            name='Phrase',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.CharField(max_length=120)),
                ('position', models.BigIntegerField(default=0, editable=False)),
                ('valid_from', models.PositiveIntegerField(editable=False, null=True)),
                ('valid_until', models.PositiveIntegerField(editable=False, null=True)),
                ('staged_by', models.UUIDField(editable=False, null=True)),
                ('texts', knowledge.models.versioned.OrderedJSONField(default=list)),
                ('bot', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='+', to='knowledge.bot')),
            ],
            options={
                'ordering': ['position', 'id'],
                'abstract': False,
                'indexes': [models.Index(fields=['bot', 'key'], name='knowledge_p_bot_id_291663_idx'), models.Index(fields=['bot', 'valid_from'], name='knowledge_p_bot_id_04528b_idx'), models.Index(fields=['bot', 'valid_until'], name='knowledge_p_bot_id_350ad7_idx')],
            },
        ),
        migrations.CreateModel(
            name='SavedConversation',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.CharField(max_length=120)),
                ('position', models.BigIntegerField(default=0, editable=False)),
                ('valid_from', models.PositiveIntegerField(editable=False, null=True)),
                ('valid_until', models.PositiveIntegerField(editable=False, null=True)),
                ('staged_by', models.UUIDField(editable=False, null=True)),
                ('at', models.TextField(blank=True, null=True)),
                ('turns', knowledge.models.versioned.OrderedJSONField(default=list)),
                ('bot', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='+', to='knowledge.bot')),
            ],
            options={
                'ordering': ['position', 'id'],
                'abstract': False,
                'indexes': [models.Index(fields=['bot', 'key'], name='knowledge_s_bot_id_571494_idx'), models.Index(fields=['bot', 'valid_from'], name='knowledge_s_bot_id_45ff1e_idx'), models.Index(fields=['bot', 'valid_until'], name='knowledge_s_bot_id_707a40_idx')],
            },
        ),
        migrations.CreateModel(
            name='Setting',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.CharField(max_length=120)),
                ('position', models.BigIntegerField(default=0, editable=False)),
                ('valid_from', models.PositiveIntegerField(editable=False, null=True)),
                ('valid_until', models.PositiveIntegerField(editable=False, null=True)),
                ('staged_by', models.UUIDField(editable=False, null=True)),
                ('value', knowledge.models.versioned.OrderedJSONField(blank=True, null=True)),
                ('bot', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='+', to='knowledge.bot')),
            ],
            options={
                'ordering': ['position', 'id'],
                'abstract': False,
                'indexes': [models.Index(fields=['bot', 'key'], name='knowledge_s_bot_id_544462_idx'), models.Index(fields=['bot', 'valid_from'], name='knowledge_s_bot_id_89108f_idx'), models.Index(fields=['bot', 'valid_until'], name='knowledge_s_bot_id_8e23df_idx')],
            },
        ),
        migrations.CreateModel(
            name='Tag',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.CharField(max_length=120)),
                ('position', models.BigIntegerField(default=0, editable=False)),
                ('valid_from', models.PositiveIntegerField(editable=False, null=True)),
                ('valid_until', models.PositiveIntegerField(editable=False, null=True)),
                ('staged_by', models.UUIDField(editable=False, null=True)),
                ('type', models.CharField(choices=[('text', 'text'), ('number', 'number'), ('money', 'money'), ('boolean', 'boolean'), ('list', 'list'), ('allergens', 'allergens'), ('pointer', 'pointer')], max_length=20)),
                ('unit', models.TextField(blank=True)),
                ('aliases', knowledge.models.versioned.OrderedJSONField(blank=True, default=list)),
                ('value_aliases', knowledge.models.versioned.OrderedJSONField(blank=True, default=dict)),
                ('private', models.BooleanField(default=False, help_text='Never shown to guests.')),
                ('bot', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='+', to='knowledge.bot')),
            ],
            options={
                'ordering': ['position', 'id'],
                'abstract': False,
                'indexes': [models.Index(fields=['bot', 'key'], name='knowledge_t_bot_id_631c13_idx'), models.Index(fields=['bot', 'valid_from'], name='knowledge_t_bot_id_df87f8_idx'), models.Index(fields=['bot', 'valid_until'], name='knowledge_t_bot_id_a039df_idx')],
            },
        ),
        migrations.CreateModel(
            name='Topic',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.CharField(max_length=120)),
                ('position', models.BigIntegerField(default=0, editable=False)),
                ('valid_from', models.PositiveIntegerField(editable=False, null=True)),
                ('valid_until', models.PositiveIntegerField(editable=False, null=True)),
                ('staged_by', models.UUIDField(editable=False, null=True)),
                ('description', models.TextField(blank=True, help_text='A few words that belong to the topic.')),
                ('openers', knowledge.models.versioned.OrderedJSONField(blank=True, default=list, help_text='Questions with which the bot brings it up.')),
                ('hidden', models.BooleanField(default=False, help_text='Switches a built-in topic off.')),
                ('bot', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='+', to='knowledge.bot')),
            ],
            options={
                'ordering': ['position', 'id'],
                'abstract': False,
                'indexes': [models.Index(fields=['bot', 'key'], name='knowledge_t_bot_id_7d3fb0_idx'), models.Index(fields=['bot', 'valid_from'], name='knowledge_t_bot_id_7f6f01_idx'), models.Index(fields=['bot', 'valid_until'], name='knowledge_t_bot_id_2d7034_idx')],
            },
        ),
        migrations.CreateModel(
            name='Version',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('number', models.PositiveIntegerField()),
                ('stamp', models.UUIDField(editable=False)),
                ('author', models.TextField()),
                ('summary', models.TextField(blank=True)),
                ('undoes', models.PositiveIntegerField(blank=True, null=True)),
                ('from_file', models.BooleanField(default=False, help_text='Loaded, not edited by hand.')),
                ('created_at', models.DateTimeField(auto_now_add=True)),
                ('bot', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='versions', to='knowledge.bot')),
            ],
            options={
                'constraints': [models.UniqueConstraint(fields=('bot', 'number'), name='one_version_number')],
            },
        ),
    ]
